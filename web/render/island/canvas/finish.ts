// What Canvas2D works out for every pixel, since it would blur at the grid's resolution: shoreline,
// soil, foam, lava's crust and the forecast's hatching. All of it is in whole numbers, for speed.
import { decorationSeconds, forecastStrength, forecastsLava, type IslandScene } from "../scene.ts";
import {
  blend,
  FULL_LIGHT,
  lit,
  type Pixel,
  paletteColour,
  paletteEntry,
  ramp,
  scaled,
  tableOf,
} from "./colour.ts";
import { facetAt, laceAt, PATTERN_UNITS } from "./patterns.ts";
import { soilColour } from "./soil.ts";

const FOAM = paletteColour("FOAM");
const CRUST = paletteColour("CRUST");
const EMBER = paletteColour("EMBER");
const MOLTEN = paletteColour("MOLTEN");
const WHITE_LIGHT = FULL_LIGHT * 0x010101;
const FLOOD = {
  ink: paletteColour("FORECAST"),
  wash: scaled(WHITE_LIGHT, ...paletteEntry("WASH")),
};
const FIRE = { ink: EMBER, wash: scaled(WHITE_LIGHT, ...paletteEntry("LAVA_WASH")) };
const LAVAS = tableOf((heat) =>
  blend(blend(CRUST, EMBER, ramp(heat, 70, 110)), MOLTEN, ramp(heat, 105, 235)),
);

/** CSS pixels from one hatch line to the next. */
const HATCH_PITCH = 7;
/** Distance from the shoreline is counted in this many parts of a cell. */
export const SHORE_UNITS = 32;
/** Water fades in over this many of them. */
const SHORE_BLUR = 8;

/** The relief, interpolated at one point. See `Cell` for its last four fields. */
export class Sample {
  /** The image's row that it falls on. The fraction tells the engine to keep a float here. */
  row = 0.5;
  /** Its place in the patterns. */
  east = 0;
  south = 0;
  /** Negative on land. */
  offshore = 0;
  light = 0;
  soil = 0;
  water = 0;
  covers = 0;
}

function between(front: number, back: number, share: number): number {
  return front + (((back - front) * share) >> 8);
}

/** The whiteness of calm water by distance from the shore: a lip, and ripples that run in to it. */
function lapping(offshore: number, seconds: number): number {
  const reach = 0.7 + 0.2 * Math.sin(1.26 * seconds);
  const phase = (0.3 * offshore + 0.2 * seconds) % 1;
  const crest = Math.max(0, Math.min(16 * phase, 1.3 - 5.5 * phase));
  const lip = 0.92 * ramp(offshore, reach + 0.2, reach - 0.2);
  return Math.max(lip, 0.7 * crest * ramp(offshore, 5.5, 1));
}

export class Finish {
  private drift = 0;
  private hatchPitch = HATCH_PITCH;
  /** In 256ths. */
  private forecastStrength = 0;
  private forecast = FLOOD;
  private readonly lapping = new Int32Array(256);

  /** `scale` is the image's pixels to a CSS pixel. */
  prepare(scene: IslandScene, scale: number): void {
    const seconds = decorationSeconds(scene);
    this.drift = (0.3 * PATTERN_UNITS * seconds) & 0xffff;
    this.hatchPitch = Math.max(3, Math.round(HATCH_PITCH * scale));
    this.forecastStrength = Math.round(256 * forecastStrength(scene));
    this.forecast = forecastsLava(scene) ? FIRE : FLOOD;
    for (let offshore = 0; offshore < this.lapping.length; offshore++) {
      this.lapping[offshore] = lapping(offshore / SHORE_UNITS, seconds);
    }
  }

  /** The colour of a pixel that is `share` 256ths of the way from one sample to the next. */
  colourOf(front: Sample, back: Sample, share: number, column: number, row: number): Pixel {
    const offshore = between(front.offshore, back.offshore, share);
    const covers = (front.covers | back.covers) === 0 ? 0 : blend(front.covers, back.covers, share);
    const east = between(front.east, back.east, share);
    const south = between(front.south, back.south, share);
    const water =
      offshore > 0
        ? this.frothed(blend(front.water, back.water, share), offshore, covers & 255, east, south)
        : 0;
    if (offshore >= SHORE_BLUR) {
      return water;
    }
    const soil = soilColour(blend(front.soil, back.soil, share), facetAt(east, south));
    let land = lit(soil, blend(front.light, back.light, share));
    if (covers > 255) {
      land = molten(land, (covers >> 8) & 255, east, south);
      land = this.hatched(land, covers >> 16, column, row);
    }
    return offshore > 0 ? blend(land, water, (offshore * 256) / SHORE_BLUR) : land;
  }

  private frothed(
    water: Pixel,
    offshore: number,
    foam: number,
    east: number,
    south: number,
  ): Pixel {
    const lace = laceAt(east + this.drift, south + this.drift);
    // Shallow water is the greener, and has the brighter caustics.
    const caustic = lace < 128 ? ((128 - lace) * Math.max(22, ((water >> 8) & 255) - 130)) >> 8 : 0;
    const lapped = offshore < 256 ? (this.lapping[offshore] as number) : 0;
    if (foam < 8) {
      return blend(water, FOAM, Math.max(caustic, lapped));
    }
    const threads = Math.min(256, Math.max(0, 5 * foam - 4 * lace));
    const froth = (threads * Math.min(foam, 140) * 5) >> 10;
    return blend(water, FOAM, Math.max(caustic, lapped, froth + ((foam * 5) >> 4)));
  }

  /** A stale forecast is fainter, and its lines are broken into dashes. */
  private hatched(colour: Pixel, flooded: number, column: number, row: number): Pixel {
    if (flooded < 96) {
      return colour;
    }
    const { hatchPitch, forecast, forecastStrength: strength } = this;
    const gap = strength < 256 && column % hatchPitch < hatchPitch >> 1;
    const hatch = (column + row) % hatchPitch === 0 && !gap ? 110 : 0;
    const wash = flooded > 132 ? lit(((colour >> 8) & 255) * 0x010101, forecast.wash) : colour;
    const edge = 220 - 6 * Math.abs(flooded - 132);
    const ink = Math.max(edge, flooded > 132 ? hatch : 0);
    return blend(blend(colour, wash, (190 * strength) >> 8), forecast.ink, (ink * strength) >> 8);
  }
}

function molten(ground: Pixel, lava: number, east: number, south: number): Pixel {
  if (lava < 8) {
    return ground;
  }
  const heat = Math.min(255, 165 + (lava >> 2) - ((laceAt(east, south) * 9) >> 4));
  return blend(ground, LAVAS[heat] as Pixel, Math.min(256, 16 * (lava - 8)));
}
