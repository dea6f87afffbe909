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
  /** A sample of the dry land, or the block's corners if there is none. */
  landmarks: Landmark[];
  /** The cells that hold them. */
  land: Box;
}

interface Landmark extends Point {
  level: number;
}

export interface Pose {
  turn: number;
  /** Radians above the horizon. */
  tilt: number;
  /** CSS pixels to a cell at the focus. */
  scale: number;
  /** How much longer than life distances away from the viewer are, and heights. */
  lengthening: number;
  relief: number;
}

/** Below the `knee` the block's sides are stretched, so that its underside is drawn at `floor`. */
export interface Plinth {
  knee: number;
  stretch: number;
  floor: number;
}

export interface RestingView {
  pose: Pose;
  plinth: Plinth;
  /** The pixel that shows the middle of the land. */
  centre: Point;
}

/** Heights are stretched so that a dune two cells high reads on a phone. */
const RELIEF = 1.9;
/** They are stretched less where a peak would be taller than this share of the block's width. */
const TALLEST_PEAK = 0.15;
/** Cells of sea kept in view beside the land, on a grid 96 wide. */
const SURF_MARGIN = 3;
const BEDROCK = 2.5;
/** The viewer's distance, in lengths of the block. */
const DISTANCE = 2.2;
/** With cells smaller than this many CSS pixels, the sea margin is cropped to enlarge the land. */
const COMFORTABLE_CELL = 6;
/** The most that a section stretches heights. */
const SECTION_RELIEF = 4;
/** A section runs on under an inset narrower than this many CSS pixels. */
const WIDEST_GUTTER = 60;

export function measure(terrain: Terrain, seaLevel: number): Subject {
  const { width, height } = terrain.status;
  const stride = Math.ceil(width / 64);
  const samples: Landmark[] = [];
  for (let y = 0; y < height; y += stride) {
    for (let x = 0; x < width; x += stride) {
      samples.push({ x, y, level: groundAt(terrain, x, y) });
    }
  }
  const levels = [seaLevel, ...samples.map(({ level }) => level)];
  const dry = samples.filter(({ level }) => level > seaLevel);
  const landmarks = dry.length > 0 ? dry : cornersAt(terrain.status, seaLevel);
  const [base, summit] = [Math.min(...levels) - BEDROCK, Math.max(...levels)];
  return { width, height, seaLevel, base, summit, landmarks, land: boxRound(landmarks) };
}

function cornersAt(size: GridSize, level: number): Landmark[] {
  return cornersOf(blockOf(size)).map((corner) => ({ ...corner, level }));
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

export function lensFor(subject: Subject, pose: Pose): Lens {
  const { turn, tilt, scale, lengthening, relief } = pose;
  return {
    focus: middleOf(subject.land),
    level: subject.seaLevel,
    centre: { x: 0, y: 0 },
    turn,
    across: scale,
    away: scale * Math.sin(tilt) * lengthening,
    up: scale * Math.cos(tilt) * relief,
    convergence: Math.cos(tilt) / (DISTANCE * Math.max(subject.width, subject.height)),
  };
}

/** 0 for a room as wide as a laptop's screen, up to 1 for one as tall as a phone's. */
function tallnessOf(room: Box): number {
  const { width, height } = sizeOf(room);
  return clamp((height / width - 0.7) / 0.8, 0, 1);
}

/** A tall room looks down steeply and lengthens the island. A wide one shows a corner. */
function restingPose({ width, summit, seaLevel }: Subject, tallness: number): Pose {
  const tilt = 0.74 + 0.22 * tallness;
  const peak = Math.max(summit - seaLevel, 1) * Math.cos(tilt);
  return {
    turn: tallness > 0 ? 0 : -0.4,
    tilt,
    scale: 1,
    lengthening: 1 + 0.32 * tallness,
    relief: clamp((TALLEST_PEAK * width) / peak, 1, RELIEF),
  };
}

/** The sides take this share of the block's width, so that the layers in them can be read. */
function plinthFor({ width, seaLevel, base }: Subject, unit: Lens, share: number): Plinth {
  const knee = seaLevel - 0.5;
  const stretch = Math.max(1, (share * width) / ((knee - base) * unit.up));
  return { knee, stretch, floor: knee - stretch * (knee - base) };
}

function outline(lens: Lens, landmarks: Landmark[]): Box {
  return boxRound(landmarks.map(({ x, y, level }) => project(lens, x, y, level)));
}

function scaleToFit(shape: Box, room: Box): number {
  const needed = sizeOf(shape);
  const free = sizeOf(room);
  return Math.min(free.width / needed.width, free.height / needed.height);
}

/** Centres the block as nearly as it can with all the land in the room. */
function centreFor(block: Box, land: Box, room: Box, scale: number): Point {
  const place = (axis: "x" | "y", side: keyof GridSize): number => {
    const slack = Math.max(0, sizeOf(room)[side] - scale * sizeOf(land)[side]) / 2;
    const onLand = middleOf(room)[axis] - scale * middleOf(land)[axis];
    const onBlock = middleOf(room)[axis] - scale * middleOf(block)[axis];
    return clamp(onBlock, onLand - slack, onLand + slack);
  };
  return { x: place("x", "width"), y: place("y", "height") };
}

export function restingView(subject: Subject, room: Box): RestingView {
  const tallness = tallnessOf(room);
  const pose = restingPose(subject, tallness);
  const unit = lensFor(subject, pose);
  const plinth = plinthFor(subject, unit, 0.09 + 0.07 * tallness);
  const land = widen(outline(unit, subject.landmarks), (SURF_MARGIN * subject.width) / 96);
  const corners = [subject.seaLevel, plinth.floor].flatMap((level) => cornersAt(subject, level));
  const block = outline(unit, [...corners, ...subject.landmarks]);
  const cropped = Math.min(scaleToFit(land, room), COMFORTABLE_CELL);
  const scale = Math.max(scaleToFit(block, room), cropped);
  return { pose: { ...pose, scale }, plinth, centre: centreFor(block, land, room, scale) };
}

/** A side view of the cut at the south edge of `row`, standing on the room's floor. */
export function sectionLens(subject: Subject, room: Box, screen: GridSize, row: number): Lens {
  const { height } = sizeOf(room);
  const width = screen.width - room.right < WIDEST_GUTTER ? screen.width : room.right;
  const across = width / subject.width;
  const level = subject.base + 0.6 * BEDROCK;
  return {
    focus: { x: middleOf(blockOf(subject)).x, y: row + 0.5 },
    level,
    centre: { x: width / 2, y: room.bottom },
    turn: 0,
    across,
    away: Math.min((0.22 * height) / subject.height, 0.62 * across),
    up: Math.min((0.32 * height) / (subject.summit - level), SECTION_RELIEF * across),
    convergence: 0,
  };
}
