// The colours of the block's cut sides: a plainer sides.frag.
import { groundAt, lavaAt, Marks, markAt, sandAt, type Terrain, waterAt } from "../layers.ts";
import { scatter } from "../sprites/stage.ts";
import { blend, type Pixel, paletteColour, ramp, scaled } from "./colour.ts";

const DARK_ROCK = scaled(paletteColour("ROCK"), 0.8, 0.8, 0.8);
const PALE_ROCK = paletteColour("PALE_ROCK");
const BEACH = paletteColour("BEACH");
const DEEP_SAND = scaled(BEACH, 0.86, 0.76, 0.64);
const DUNE = paletteColour("DUNE");
const EMBER = paletteColour("EMBER");
const CREST = paletteColour("CREST");
const SHALLOWS = paletteColour("SHALLOWS");
const DEEPS = paletteColour("DEEPS");
const FOAM = paletteColour("FOAM");

const BEDS = Array.from({ length: 16 }, (_, bed) =>
  blend(DARK_ROCK, PALE_ROCK, ramp(scatter(bed, 7), -0.2, 1.8)),
);

/** The heights at which each layer ends, at one point of a side. */
export interface Strata {
  rock: number;
  packedSand: number;
  sand: number;
  lava: number;
  water: number;
  foam: number;
}

export function strataAt(terrain: Terrain, x: number, y: number): Strata {
  const lava = groundAt(terrain, x, y);
  const sand = lava - lavaAt(terrain, x, y);
  return {
    rock: sand - sandAt(terrain, x, y),
    packedSand: sand - 4 * markAt(terrain, Marks.looseSand, x, y) ** 2,
    sand,
    lava,
    water: lava + waterAt(terrain, x, y),
    foam: markAt(terrain, Marks.foam, x, y),
  };
}

/** `pixel` is the height that one pixel covers, over which the main edges are softened. */
export function strataColour(strata: Strata, level: number, pixel: number): Pixel {
  const solid = blend(
    BEDS[Math.floor((level - 0.55 * strata.rock) * 1.15) & 15] as Pixel,
    level > strata.sand && strata.lava > strata.sand ? EMBER : sandColour(strata, level),
    strata.lava - strata.rock > 0.02 ? ramp(level - strata.rock, -pixel, pixel) : 0,
  );
  if (strata.water === strata.lava || level < strata.lava - pixel) {
    return solid;
  }
  return blend(solid, waterColour(strata, level, pixel), ramp(level - strata.lava, -pixel, pixel));
}

function sandColour(strata: Strata, level: number): Pixel {
  const loose = level > strata.packedSand && strata.sand - strata.packedSand > 0.03;
  return loose ? DUNE : blend(BEACH, DEEP_SAND, ramp(strata.sand - level, 0, 2.5));
}

function waterColour(strata: Strata, level: number, pixel: number): Pixel {
  const sunk = strata.water - level;
  const body = blend(blend(CREST, SHALLOWS, ramp(sunk, -0.3, 1.2)), DEEPS, ramp(sunk, 0.9, 4.6));
  return blend(FOAM, body, ramp(sunk - 0.2 * strata.foam, 0, 2.5 * pixel));
}
