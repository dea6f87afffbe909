// The projection. Things shrink with distance along the ground and not with height, as through an
// architect's shift lens, so verticals stay vertical. That lets Canvas2D draw a screen column from
// one line across the ground and still agree with WebGL2.
import type { Point } from "../../protocol/game.ts";

export interface Lens {
  /** The cell and the height that appear at `centre`, which is in CSS pixels. */
  focus: Point;
  level: number;
  centre: Point;
  /** Radians; 0 looks north. */
  turn: number;
  /** CSS pixels to a cell at the focus: across the screen, away from the viewer, and upward. */
  across: number;
  away: number;
  up: number;
  /** One over the viewer's distance along the ground, in cells; 0 has no perspective. */
  convergence: number;
}

/** A place on the screen in CSS pixels, and the width of a cell there. */
export interface Projected extends Point {
  scale: number;
}

/** Cells to the right of the focus, and beyond it. */
export interface Offset {
  right: number;
  beyond: number;
}

export function offsetFromFocus(lens: Lens, x: number, y: number): Offset {
  const east = x - lens.focus.x;
  const south = y - lens.focus.y;
  const cosine = Math.cos(lens.turn);
  const sine = Math.sin(lens.turn);
  return { right: east * cosine + south * sine, beyond: east * sine - south * cosine };
}

export function cellAtOffset(lens: Lens, { right, beyond }: Offset): Point {
  const cosine = Math.cos(lens.turn);
  const sine = Math.sin(lens.turn);
  return {
    x: lens.focus.x + right * cosine + beyond * sine,
    y: lens.focus.y + right * sine - beyond * cosine,
  };
}

export function project(lens: Lens, x: number, y: number, height: number): Projected {
  const { right, beyond } = offsetFromFocus(lens, x, y);
  const shrink = 1 / (1 + lens.convergence * beyond);
  return {
    x: lens.centre.x + right * lens.across * shrink,
    y: lens.centre.y - (beyond * lens.away + (height - lens.level) * lens.up) * shrink,
    scale: lens.across * shrink,
  };
}

/** Where a pixel's line of sight passes through a height. */
export function unproject(lens: Lens, pixel: Point, height: number): Point {
  const rise = lens.centre.y - pixel.y;
  // Above the horizon the line never comes down; it stops a long way off instead.
  const approach = Math.max(lens.away - rise * lens.convergence, lens.away / 10);
  const beyond = (rise - (height - lens.level) * lens.up) / approach;
  const right = ((pixel.x - lens.centre.x) * (1 + lens.convergence * beyond)) / lens.across;
  return cellAtOffset(lens, { right, beyond });
}
