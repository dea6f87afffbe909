// The island from straight above, shaded once a cell: a plainer land.glsl and water.glsl.
import { Height, heightsOf, Light, Marks, Motion, Plane, planeOf } from "../layers.ts";
import type { IslandScene } from "../scene.ts";
import { blend, type Pixel, paletteColour, paletteEntry, ramp, scaled } from "./colour.ts";

const BEACH = paletteColour("BEACH");
const DUNE = paletteColour("DUNE");
const ROCK = blend(paletteColour("ROCK"), paletteColour("PALE_ROCK"), 110);
const GRASS = paletteColour("GRASS");
const DRY_GRASS = paletteColour("DRY_GRASS");
const CRUST = paletteColour("CRUST");
const EMBER = paletteColour("EMBER");
const SHALLOWS = paletteColour("SHALLOWS");
const DEEPS = paletteColour("DEEPS");
const CREST = paletteColour("CREST");
const SILT = paletteColour("SILT");
const WET_SAND = paletteEntry("WET_SAND");
const SUNLIGHT = paletteEntry("SUNLIGHT");
const SKYLIGHT = paletteEntry("SKYLIGHT");
const SUN = paletteEntry("SUN");

/** Slopes are shaded as this much steeper. */
const LAND_RELIEF = 1.7;
const WAVE_RELIEF = 5;

/** How squarely the sun strikes a slope, from 0 to 1. */
function sunOn(eastward: number, southward: number): number {
  const facing = SUN[2] - eastward * SUN[0] - southward * SUN[1];
  return Math.max(0, facing) / Math.sqrt(1 + eastward * eastward + southward * southward);
}

export class Relief {
  /** Each cell's colour when dry, and under its water. The shoreline is found between cells. */
  land = new Int32Array();
  water = new Int32Array();
  /** Foam, lava and forecast as the channels of a Pixel, so that they blend as one. */
  covers = new Int32Array();
  private heights: Float32Array = new Float32Array();
  private marks: Uint8Array = new Uint8Array();
  private light: Uint8Array = new Uint8Array();
  private motion: Uint8Array = new Uint8Array();

  shade(scene: IslandScene): void {
    const { width, height, seaLevel } = scene.status;
    this.read(scene);
    for (let y = 0, cell = 0; y < height; y++) {
      const north = y > 0 ? -4 * width : 0;
      const south = y < height - 1 ? 4 * width : 0;
      for (let x = 0; x < width; x++, cell++) {
        this.shadeCell(cell, x > 0 ? -4 : 0, x < width - 1 ? 4 : 0, north, south, seaLevel);
      }
    }
  }

  private read(scene: IslandScene): void {
    const cells = scene.status.width * scene.status.height;
    if (this.land.length !== cells) {
      this.land = new Int32Array(cells);
      this.water = new Int32Array(cells);
      this.covers = new Int32Array(cells);
    }
    this.heights = heightsOf(scene);
    this.marks = planeOf(scene, Plane.marks);
    this.light = planeOf(scene, Plane.light);
    this.motion = planeOf(scene, Plane.motion);
  }

  /** The four neighbours are given as offsets in the layers. */
  private shadeCell(
    cell: number,
    west: number,
    east: number,
    north: number,
    south: number,
    seaLevel: number,
  ): void {
    const at = 4 * cell;
    const eastward = this.rise(at + west, at + east);
    const southward = this.rise(at + north, at + south);
    const land = this.lit(at, sunOn(LAND_RELIEF * eastward, LAND_RELIEF * southward));
    const waveEast = eastward + this.rise(at + west + Height.depth, at + east + Height.depth);
    const waveSouth = southward + this.rise(at + north + Height.depth, at + south + Height.depth);
    const steepening = WAVE_RELIEF * Math.min(1, Math.max(0, this.depth(at)));
    const shade = 0.72 + 0.4 * sunOn(steepening * waveEast, steepening * waveSouth);
    this.land[cell] = land;
    this.water[cell] = scaled(this.underWater(land, at, seaLevel), shade, shade, shade);
    this.covers[cell] =
      (this.marks[at + Marks.foam] as number) |
      (Math.min(255, ramp(this.heights[at + Height.lava] as number, 0, 0.6)) << 8) |
      ((this.marks[at + Marks.forecast] as number) << 16);
  }

  private rise(from: number, to: number): number {
    return ((this.heights[to] as number) - (this.heights[from] as number)) / 2;
  }

  private depth(at: number): number {
    return this.heights[at + Height.depth] as number;
  }

  private soil(at: number): Pixel {
    const green = this.light[at + Light.green] as number;
    const rock = blend(ROCK, CRUST, ramp(this.light[at + Light.heat] as number, 0, 128));
    const sand = blend(BEACH, DUNE, ramp(this.marks[at + Marks.looseSand] as number, 25, 87));
    const bare = blend(rock, sand, ramp(this.heights[at + Height.sand] as number, 0, 0.14));
    return blend(bare, blend(DRY_GRASS, GRASS, ramp(green, 130, 300)), ramp(green, 85, 150));
  }

  private lit(at: number, facing: number): Pixel {
    const sun = (facing * (this.light[at + Light.sun] as number)) / 255;
    const sky = 0.45 + (0.55 * (this.light[at + Light.sky] as number)) / 255;
    const wet = ramp(this.marks[at + Marks.wetness] as number, 38, 190) / 256;
    const heat = this.light[at + Light.heat] as number;
    const colour = scaled(
      this.soil(at),
      (SKYLIGHT[0] * sky + SUNLIGHT[0] * sun) * (1 + wet * (WET_SAND[0] - 1)),
      (SKYLIGHT[1] * sky + SUNLIGHT[1] * sun) * (1 + wet * (WET_SAND[1] - 1)),
      (SKYLIGHT[2] * sky + SUNLIGHT[2] * sun) * (1 + wet * (WET_SAND[2] - 1)),
    );
    return blend(colour, EMBER, (heat * heat) >> 9);
  }

  private underWater(bed: Pixel, at: number, seaLevel: number): Pixel {
    const depth = Math.max(0, this.depth(at));
    const ground = this.heights[at + Height.ground] as number;
    const swell = ground < seaLevel ? (ground + depth - seaLevel) * Math.min(1, 2 * depth) : 0;
    const body = blend(SHALLOWS, DEEPS, ramp(depth, 0.9, 4.3));
    const clear = blend(bed, body, ramp(Math.sqrt(depth + 0.1), -0.1, 1.5));
    const muddy = blend(clear, SILT, ramp(this.motion[at + Motion.silt] as number, 0, 365));
    return swell > 0
      ? blend(muddy, CREST, ramp(Math.min(swell, 1), 0.05, 1.7))
      : blend(muddy, DEEPS, ramp(-swell, 0, 0.8));
  }
}
