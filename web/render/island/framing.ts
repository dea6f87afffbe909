// The camera's resting place: as much island as the screen will take.
import type { Point } from "../../protocol/game.ts";
import { clamp, type GridSize, groundAt, type Terrain } from "./layers.ts";
import { type Lens, project } from "./lens.ts";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The measurements of an island that framing needs, taken once so that the view holds still. */
export interface Subject extends GridSize {
  seaLevel: number;
  /** The height of the block's underside, and of the highest ground. */
  base: number;
  summit: number;
  /** The cells that hold the land, with a margin of surf. */
  land: Box;
}

export interface Pose {
  turn: number;
  /** Radians above the horizon. */
  tilt: number;
}

/** Heights are stretched so that a dune two cells high reads on a phone. */
const RELIEF = 1.9;
const SURF_MARGIN = 4;
const PLINTH = 2.5;
/** The viewer's distance, in lengths of the block. */
const DISTANCE = 3.2;
/** With cells smaller than this many CSS pixels, the sea margin is cropped to enlarge the land. */
const COMFORTABLE_CELL = 7;

export function measure(terrain: Terrain, seaLevel: number): Subject {
  const { width, height } = terrain.status;
  const dry: Point[] = [];
  let lowest = seaLevel;
  let summit = seaLevel;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const ground = groundAt(terrain, x, y);
      lowest = Math.min(lowest, ground);
      summit = Math.max(summit, ground);
      if (ground > seaLevel) {
        dry.push({ x, y });
      }
    }
  }
  const land = dry.length > 0 ? widen(boxRound(dry), SURF_MARGIN) : blockOf(terrain.status);
  return { width, height, seaLevel, base: lowest - PLINTH, summit, land };
}

export function blockOf({ width, height }: GridSize): Box {
  return { left: -0.5, top: -0.5, right: width - 0.5, bottom: height - 0.5 };
}

export function cornersOf({ left, top, right, bottom }: Box): Point[] {
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

export function boxRound(points: Point[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

function widen({ left, top, right, bottom }: Box, margin: number): Box {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

function sizeOf(box: Box): GridSize {
  return { width: box.right - box.left, height: box.bottom - box.top };
}

export function middleOf(box: Box): Point {
  return { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
}

/** Steep on a tall screen and shallow on a wide one, so that the land uses both. */
export function restingTilt(room: Box): number {
  const { width, height } = sizeOf(room);
  return clamp(0.38 + (0.5 * height) / width, 0.62, 1.05);
}

export function lensFor(subject: Subject, pose: Pose, scale: number): Lens {
  return {
    focus: middleOf(subject.land),
    level: subject.seaLevel,
    centre: { x: 0, y: 0 },
    turn: pose.turn,
    across: scale,
    away: scale * Math.sin(pose.tilt),
    up: scale * Math.cos(pose.tilt) * RELIEF,
    convergence: Math.cos(pose.tilt) / (DISTANCE * 0.6 * Math.max(subject.width, subject.height)),
  };
}

function outline(lens: Lens, cells: Box, heights: number[]): Box {
  return boxRound(
    heights.flatMap((height) => cornersOf(cells).map(({ x, y }) => project(lens, x, y, height))),
  );
}

function scaleToFit(shape: Box, room: Box): number {
  const needed = sizeOf(shape);
  const free = sizeOf(room);
  return Math.min(free.width / needed.width, free.height / needed.height);
}

/** The scale of the resting view, and the pixel at which it shows the middle of the land. */
export function restingView(subject: Subject, room: Box): { scale: number; centre: Point } {
  const unit = lensFor(subject, { turn: 0, tilt: restingTilt(room) }, 1);
  const land = outline(unit, subject.land, [subject.seaLevel]);
  const block = outline(unit, blockOf(subject), [subject.base, subject.seaLevel]);
  const cropped = Math.min(scaleToFit(land, room), COMFORTABLE_CELL);
  const scale = Math.max(0.94 * scaleToFit(block, room), cropped);
  const place = (axis: "x" | "y", side: keyof GridSize): number => {
    const slack = Math.max(0, sizeOf(room)[side] - scale * sizeOf(land)[side]) / 2;
    const onLand = middleOf(room)[axis] - scale * middleOf(land)[axis];
    const onBlock = middleOf(room)[axis] - scale * middleOf(block)[axis];
    return clamp(onBlock, onLand - slack, onLand + slack);
  };
  return { scale, centre: { x: place("x", "width"), y: place("y", "height") } };
}

/** A side view of the cut at the south edge of `row`, across the room and standing on its floor. */
export function sectionLens(subject: Subject, room: Box, row: number): Lens {
  const { width, height } = sizeOf(room);
  const across = width / subject.width;
  const up = Math.min((0.55 * height) / (subject.summit - subject.base), 6 * across);
  return {
    focus: { x: middleOf(blockOf(subject)).x, y: row + 0.5 },
    level: subject.base,
    centre: { x: middleOf(room).x, y: room.bottom },
    turn: 0,
    across,
    away: Math.min((0.3 * height) / subject.height, 1.2 * across),
    up,
    convergence: 0,
  };
}
