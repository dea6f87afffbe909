// An island seen from straight above, a pixel to a cell, for the level map.
import { blend, type Pixel, packed, paletteColour, ramp, scaled } from "./canvas/colour.ts";
import { soilColour } from "./canvas/soil.ts";
import { groundAt, Light, Plane, planeOf, sandAt, type Terrain, waterAt } from "./layers.ts";

const SHALLOWS = paletteColour("SHALLOWS");
const PLAIN_STONE = 128;

/** The open sea is left clear, so that the chart shows through. */
export function sketchFromAbove(terrain: Terrain): ImageData {
  const { width, height } = terrain.status;
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const depth = waterAt(terrain, x, y);
      const colour = blend(landColour(terrain, x, y), SHALLOWS, ramp(depth, 0, 0.25));
      const opacity = Math.max(0, 255 - ramp(depth, 0.3, 2));
      pixels[y * width + x] = colour | (opacity << 24);
    }
  }
  return image;
}

function landColour(terrain: Terrain, x: number, y: number): Pixel {
  const cell = y * terrain.status.width + x;
  const growth = planeOf(terrain, Plane.light)[4 * cell + Light.green] as number;
  const soil = packed(ramp(sandAt(terrain, x, y), 0, 0.15), growth, 0);
  const riseFromTheSun = groundAt(terrain, x + 1, y + 1) - groundAt(terrain, x - 1, y - 1);
  const light = 1 + Math.tanh(riseFromTheSun / 2) / 5;
  return scaled(soilColour(soil, PLAIN_STONE), light, light, light);
}
