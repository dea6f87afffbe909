// What Canvas2D works out for every pixel, since it would blur at the grid's resolution: the
// shoreline, the lace of foam, lava's crust and the forecast's hatching.
import { blend, type Pixel, paletteColour, ramp } from "./colour.ts";
import { laceAt } from "./lace.ts";

const FOAM = paletteColour("FOAM");
const CRUST = paletteColour("CRUST");
const EMBER = paletteColour("EMBER");
const MOLTEN = paletteColour("MOLTEN");
const FORECAST = paletteColour("FORECAST");

/** CSS pixels from one hatch line to the next. */
const HATCH_PITCH = 7;

/** The relief, interpolated at one point. The fractions tell the engine to keep floats here. */
export class Sample {
  x = 0.5;
  y = 0.5;
  /** The image's row that it falls on. */
  row = 0.5;
  depth = 0.5;
  land = 0;
  water = 0;
  covers = 0;
}

export class Finish {
  private readonly drift: number;
  private readonly hatchPitch: number;

  constructor(
    seconds: number,
    private readonly forecastStrength: number,
    scale: number,
  ) {
    this.drift = (0.35 * seconds) % 1024;
    this.hatchPitch = Math.max(3, Math.round(HATCH_PITCH * scale));
  }

  /** The colour `along` the way from one sample to the next, on a numbered diagonal of pixels. */
  between(front: Sample, back: Sample, along: number, diagonal: number): Pixel {
    const share = (along * 256) | 0;
    const depth = front.depth + (back.depth - front.depth) * along;
    const covers = (front.covers | back.covers) === 0 ? 0 : blend(front.covers, back.covers, share);
    const x = front.x + (back.x - front.x) * along;
    const y = front.y + (back.y - front.y) * along;
    if (depth > 0.04) {
      return this.frothed(blend(front.water, back.water, share), depth, covers & 255, x, y);
    }
    let colour = blend(front.land, back.land, share);
    if (covers > 255) {
      colour = this.hatched(molten(colour, (covers >> 8) & 255, x, y), covers >> 16, diagonal);
    }
    if (depth <= 0) {
      return colour;
    }
    const water = this.frothed(blend(front.water, back.water, share), depth, covers & 255, x, y);
    return blend(colour, water, ramp(depth, 0, 0.04));
  }

  private frothed(water: Pixel, depth: number, foam: number, x: number, y: number): Pixel {
    if (foam < 8 && depth > 2) {
      return water;
    }
    const lace = laceAt(x + this.drift, y + this.drift);
    const caustic = lace < 64 && depth < 2 ? ((64 - lace) * (2 - depth) * 0.3) | 0 : 0;
    const lip = depth < 0.16 ? ramp(depth, 0.19, 0.02) : 0;
    const froth = foam < 8 ? 0 : (ramp(1.25 * foam - lace, 0, 60) * ramp(foam, 10, 130)) >> 8;
    return blend(water, FOAM, Math.max(caustic, lip, froth, foam >> 2));
  }

  private hatched(colour: Pixel, flooded: number, diagonal: number): Pixel {
    const ink = diagonal % this.hatchPitch === 0 || flooded < 150 ? 165 : 36;
    return flooded < 110 ? colour : blend(colour, FORECAST, (ink * this.forecastStrength) | 0);
  }
}

function molten(ground: Pixel, lava: number, x: number, y: number): Pixel {
  if (lava < 10) {
    return ground;
  }
  const heat = 40 + 0.7 * lava - laceAt(x, y);
  const colour = blend(blend(CRUST, EMBER, ramp(heat, -40, 50)), MOLTEN, ramp(heat, 90, 230));
  return blend(ground, colour, ramp(lava, 10, 28));
}
