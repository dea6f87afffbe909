// A repeating net of cells, for foam, caustics and the cracks in lava.
import { scatter } from "../sprites/stage.ts";

const SIDE = 128;
const SEEDS = 10;
/** Entries of the table to a cell of the island. */
const DENSITY = 6;

function netAt(x: number, y: number): number {
  let nearest = 9;
  let next = 9;
  for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
      const seed = ((row + SEEDS) % SEEDS) * SEEDS + ((column + SEEDS) % SEEDS);
      const east = column + scatter(seed, 1) - x;
      const south = row + scatter(seed, 2) - y;
      const gap = Math.sqrt(east * east + south * south);
      next = Math.min(next, Math.max(gap, nearest));
      nearest = Math.min(nearest, gap);
    }
  }
  return next - nearest;
}

const table = Uint8ClampedArray.from({ length: SIDE * SIDE }, (_, index) => {
  const x = (index % SIDE) / SIDE;
  const y = Math.floor(index / SIDE) / SIDE;
  const bend = (along: number): number => 0.14 * Math.sin(14 * Math.PI * along);
  return 330 * netAt(x * SEEDS + bend(y), y * SEEDS + bend(x));
});

/** 0 on the net's threads, up to 255 in its holes. */
export function laceAt(x: number, y: number): number {
  return table[((y * DENSITY) & (SIDE - 1)) * SIDE + ((x * DENSITY) & (SIDE - 1))] as number;
}
