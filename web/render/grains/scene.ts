import type { GridSize } from "../../protocol/grains.ts";
import type { Layers } from "../../protocol/messages.ts";

/** Where the grid lies on the stage, in CSS pixels. */
export interface Placement {
  left: number;
  top: number;
  /** The side of a cell. */
  scale: number;
}

export interface GrainsScene {
  size: GridSize;
  /** The body and the light, as `lightSizeOf` describes them. */
  layers: Layers;
  placement: Placement;
  /** For decoration. It stands still under reduced motion. */
  seconds: number;
}

type Rgb = [red: number, green: number, blue: number];

/** From 0 to 255. The surround is also the page's colour in grains.css. */
export const SURROUND: Rgb = [8, 12, 20];
export const SKY_TOP: Rgb = [12, 18, 36];
export const SKY_BOTTOM: Rgb = [31, 39, 64];
