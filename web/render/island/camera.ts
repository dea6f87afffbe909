// One camera for both renderers, the overlay and the finger. Pixels are CSS pixels from the top
// left of the canvas.
import type { Point } from "../../protocol/game.ts";
import {
  type Box,
  lensFor,
  measure,
  middleOf,
  type Plinth,
  restingView,
  type Subject,
  sectionLens,
} from "./framing.ts";
import { clamp, surfaceAt, type Terrain } from "./layers.ts";
import { type Lens, type Projected, project, unproject } from "./lens.ts";

/** How far controls reach in from each edge. The picture goes on behind them. */
export type Insets = Partial<Box>;

const LOWEST_TILT = 0.3;
const HIGHEST_TILT = 1.35;
const LEAST_ZOOM = 0.55;
const LARGEST_CELL_PIXELS = 28;
/** Picking walks down the line of sight in steps of this height. */
const PICK_STEP = 0.05;
/** How far above the first summit the player's piles may reach and still be picked. */
const PICK_HEADROOM = 40;

const EMPTY_SEA: Subject = {
  width: 1,
  height: 1,
  seaLevel: 0,
  base: -1,
  summit: 0,
  landmarks: [{ x: 0, y: 0, level: 0 }],
  land: { left: 0, top: 0, right: 1, bottom: 1 },
};

/** What the player has done to the resting view. */
const AT_REST = { turn: 0, tilt: 0, zoom: 1, east: 0, south: 0 };

export class Camera {
  /** Goes up whenever the view changes. */
  revision = 0;
  subject = EMPTY_SEA;
  /** The row that the section view cuts at, or null in the usual view. */
  section: number | null = null;
  private screen = { width: 1, height: 1 };
  private room: Box = { left: 0, top: 0, right: 1, bottom: 1 };
  private rest = restingView(this.subject, this.room);
  private moves = AT_REST;
  lens = this.makeLens();

  /** Whether the player has moved it since it was last recentred. */
  get moved(): boolean {
    return this.moves !== AT_REST;
  }

  get plinth(): Plinth {
    if (this.section === null) {
      return this.rest.plinth;
    }
    // A section's rock goes on down to the foot of the screen.
    const { level, centre, up } = this.lens;
    return { knee: level, stretch: 1, floor: level - (this.screen.height - centre.y) / up };
  }

  resize(width: number, height: number, insets: Insets = {}): void {
    const { left = 0, top = 0, right = 0, bottom = 0 } = insets;
    this.screen = { width, height };
    this.room = {
      left,
      top,
      right: Math.max(width - right, left + 1),
      bottom: Math.max(height - bottom, top + 1),
    };
    this.rest = restingView(this.subject, this.room);
    this.refresh();
  }

  /** Measures a new island, from its first frame, and recentres on it. */
  frame(terrain: Terrain & { status: { seaLevel: number } }): void {
    this.subject = measure(terrain, terrain.status.seaLevel);
    this.rest = restingView(this.subject, this.room);
    this.recentre();
  }

  /** The section view is fixed: the moves below wait until it is left. */
  setSection(row: number | null): void {
    this.section = row === null ? null : Math.round(row);
    this.refresh();
  }

  recentre(): void {
    this.moves = AT_REST;
    this.refresh();
  }

  /** A positive angle turns the island clockwise on the screen. */
  turnBy(radians: number): void {
    this.move({ turn: this.moves.turn - radians });
  }

  /** A positive angle looks down more steeply. */
  tiltBy(radians: number): void {
    const resting = this.rest.pose.tilt;
    this.move({
      tilt: clamp(resting + this.moves.tilt + radians, LOWEST_TILT, HIGHEST_TILT) - resting,
    });
  }

  /** Keeps the sea-level point under the `anchor` pixel where it is. */
  zoomBy(factor: number, anchor: Point = middleOf(this.room)): void {
    const held = this.cellAtSeaLevel(anchor);
    const most = Math.max(1, LARGEST_CELL_PIXELS / this.rest.pose.scale);
    this.move({ zoom: clamp(this.moves.zoom * factor, LEAST_ZOOM, most) });
    this.bring(held, anchor);
  }

  /** Drags the island by this many pixels. */
  panBy(right: number, down: number): void {
    const { centre, focus } = this.lens;
    this.bring(focus, { x: centre.x + right, y: centre.y + down });
  }

  project(x: number, y: number, height: number): Projected {
    return project(this.lens, x, y, height);
  }

  /**
   * The point of land or water seen at a pixel, or null for the sky and the block's sides. In the
   * section view every pixel picks the cut row, in its column.
   */
  pick(pixel: Point, terrain: Terrain): Point | null {
    const { width, height, base, summit } = this.subject;
    if (this.section !== null) {
      return { x: clamp(this.cellAtSeaLevel(pixel).x, 0, width - 1), y: this.section };
    }
    let wasAbove = false;
    for (let level = summit + PICK_HEADROOM; level > base; level -= PICK_STEP) {
      const { x, y } = unproject(this.lens, pixel, level);
      const onGrid = x >= -0.5 && y >= -0.5 && x <= width - 0.5 && y <= height - 0.5;
      if (onGrid && surfaceAt(terrain, x, y) >= level) {
        return wasAbove ? { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) } : null;
      }
      wasAbove = onGrid;
    }
    return null;
  }

  private cellAtSeaLevel(pixel: Point): Point {
    return unproject(this.lens, pixel, this.subject.seaLevel);
  }

  /** Pans until a cell is under a pixel, as far as the focus can go without leaving the block. */
  private bring(cell: Point, pixel: Point): void {
    const { focus } = this.lens;
    const under = this.cellAtSeaLevel(pixel);
    const home = middleOf(this.subject.land);
    this.move({
      east: clamp(focus.x + cell.x - under.x, 0, this.subject.width - 1) - home.x,
      south: clamp(focus.y + cell.y - under.y, 0, this.subject.height - 1) - home.y,
    });
  }

  private move(change: Partial<typeof AT_REST>): void {
    if (this.section === null) {
      this.moves = { ...this.moves, ...change };
      this.refresh();
    }
  }

  private refresh(): void {
    this.lens = this.makeLens();
    this.revision++;
  }

  private makeLens(): Lens {
    if (this.section !== null) {
      return sectionLens(this.subject, this.room, this.screen, this.section);
    }
    const { turn, tilt, zoom, east, south } = this.moves;
    const { pose, centre } = this.rest;
    const lens = lensFor(this.subject, {
      ...pose,
      turn: pose.turn + turn,
      tilt: clamp(pose.tilt + tilt, LOWEST_TILT, HIGHEST_TILT),
      scale: pose.scale * zoom,
    });
    return { ...lens, centre, focus: { x: lens.focus.x + east, y: lens.focus.y + south } };
  }
}
