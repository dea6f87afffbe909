// What the page and the worker say to each other about the Grains sandbox. Positions are whole
// cells: x grows to the right and y downward. Materials go by name, and "empty" is the eraser.

export interface Cell {
  x: number;
  y: number;
}

export interface GridSize {
  width: number;
  height: number;
}

/** The scene to open when there is no saved one. A saved scene brings its own size. */
export interface GrainsSpec extends GridSize {
  mode: "grains";
  seed: number;
  /** A preset's name, or null for an empty box. */
  preset: string | null;
}

export interface Pen {
  /** `sprinkle` scatters loose grains as from a hand; `solid` leaves no holes. */
  nib: "sprinkle" | "solid" | "spout";
  material: string;
  /** In cells; 0 draws one cell. */
  radius: number;
}

/** A hand that is down. It goes on pouring while it is held still. */
export interface GrainsHand extends Cell, Pen {}

export type GrainsCommand =
  | { kind: "line"; from: Cell; to: Cell; pen: Pen }
  | { kind: "fill"; at: Cell; material: string }
  | { kind: "newScene"; size: GridSize; preset: string | null }
  | { kind: "openScene"; bytes: Uint8Array }
  | { kind: "tick" }
  | { kind: "undo" }
  | { kind: "redo" };

export interface GrainsStatus extends GridSize {
  step: number;
  /** How many cells hold each material, in the catalogue's order. */
  counts: number[];
  /** Whether nothing will change until the player does something. */
  settled: boolean;
  /** Goes up with each edit, and with each tick until the scene has settled. */
  changes: number;
  /** Why a scene could not be opened. Only the frame that tried has it. */
  refusal: string | null;
  canUndo: boolean;
  canRedo: boolean;
  /** How much is going on, each from 0 to 1, for sound. */
  activity: { motion: number; fire: number; steam: number; blast: number };
}

export const PHASES = ["gas", "liquid", "powder", "fixed"] as const;
export const PHASE_STRIDE = 64;

export interface MaterialSummary {
  name: string;
  phase: (typeof PHASES)[number];
  /** What it does, in a line. Empty for what the palette does not offer, such as a sprout. */
  note: string;
  /** A square sample of it, as RGBA bytes. */
  swatch: Uint8Array<ArrayBuffer>;
}

export interface PresetSummary {
  name: string;
  caption: string;
  /** A frame's two layers, of it under way on a grid of THUMBNAIL_SIZE. */
  thumbnail: Float32Array<ArrayBuffer>[];
}

export const THUMBNAIL_SIZE: GridSize = { width: 120, height: 120 };

/** What the module knows and the page shows, so that neither lists it twice. */
export interface GrainsCatalogue {
  materials: MaterialSummary[];
  presets: PresetSummary[];
}

/**
 * A frame has two layers, each of RGBA bytes. The body has a pixel for each cell, whose alpha is
 * the material's place in the catalogue + PHASE_STRIDE * its phase. The light is glow and haze, to be
 * stretched over the body and added to it, and has this size.
 */
export function lightSizeOf({ width, height }: GridSize): GridSize {
  return { width: Math.ceil(width / 2), height: Math.ceil(height / 2) };
}
