// The sky behind the block, and in a section the sea and far islands behind the strip. It changes
// only with the layout, so both renderers use one painting of it.
import type { Viewport } from "../renderer.ts";
import type { Camera } from "./camera.ts";

type Stops = [number, string][];

const SKY: Stops = [
  [0, "#8cc8e8"],
  [0.45, "#cbe7ee"],
  [1, "#f8ecd8"],
];
const SHORE_SKY: Stops = [
  [0, "#74bbe6"],
  [0.55, "#b9e2f0"],
  [0.88, "#fbeed9"],
  [1, "#ffe3c4"],
];
const FAR_SEA: Stops = [
  [0, "#a4d3e2"],
  [0.05, "#4fb4d2"],
  [1, "#1775a8"],
];
const SUN_GLOW: Stops = [
  [0, "#fffdf2"],
  [0.13, "#fffbe8"],
  [0.14, "#fff6d8a0"],
  [0.4, "#fff3d238"],
  [1, "#fff3d200"],
];

/** Each far island's middle, half-width and height as shares of the screen's width, and its haze. */
const FAR_ISLANDS: [number, number, number, string][] = [
  [0.1, 0.2, 0.05, "#b4d3dc"],
  [0.27, 0.12, 0.026, "#9cc5d0"],
  [0.62, 0.17, 0.04, "#bdd7dd"],
  [0.9, 0.26, 0.075, "#a9ccd4"],
];

/** The far sea's height on the screen behind the strip, in CSS pixels. */
const FAR_SEA_PIXELS = 22;
const LARGEST_PIXEL_RATIO = 1.5;

/** The y of the sea's horizon in a section, or null in the usual view. */
export function horizonOf(camera: Camera): number | null {
  const backEdge = camera.project(0, -0.5, camera.subject.seaLevel).y;
  return camera.section === null ? null : Math.round(backEdge) - FAR_SEA_PIXELS;
}

export class Backdrop {
  readonly canvas = document.createElement("canvas");
  private layout = "";

  /** Returns whether the painting changed. */
  repaint(camera: Camera, { width, height, pixelRatio }: Viewport): boolean {
    const horizon = horizonOf(camera);
    const layout = `${width} ${height} ${horizon}`;
    if (layout === this.layout) {
      return false;
    }
    this.layout = layout;
    const ratio = horizon === null ? 0.25 : Math.min(pixelRatio, LARGEST_PIXEL_RATIO);
    this.canvas.width = Math.ceil(width * ratio);
    this.canvas.height = Math.ceil(height * ratio);
    const pen = this.canvas.getContext("2d", { willReadFrequently: true });
    if (pen) {
      pen.scale(this.canvas.width / width, this.canvas.height / height);
      fillBand(pen, SKY, width, 0, height);
      if (horizon !== null) {
        paintSeascape(pen, width, horizon, height);
      }
    }
    return true;
  }
}

function withStops(gradient: CanvasGradient, stops: Stops): CanvasGradient {
  for (const [offset, colour] of stops) {
    gradient.addColorStop(offset, colour);
  }
  return gradient;
}

function fillBand(
  pen: CanvasRenderingContext2D,
  stops: Stops,
  width: number,
  top: number,
  bottom: number,
): void {
  pen.fillStyle = withStops(pen.createLinearGradient(0, top, 0, bottom), stops);
  pen.fillRect(0, top, width, bottom - top);
}

function paintSeascape(
  pen: CanvasRenderingContext2D,
  width: number,
  horizon: number,
  floor: number,
): void {
  fillBand(pen, SHORE_SKY, width, 0, horizon);
  const sun = [0.17 * width, 0.66 * horizon] as const;
  const glow = pen.createRadialGradient(...sun, 0, ...sun, 0.6 * horizon);
  pen.fillStyle = withStops(glow, SUN_GLOW);
  pen.fillRect(0, 0, width, horizon);
  for (const [middle, reach, rise, haze] of FAR_ISLANDS) {
    pen.fillStyle = haze;
    paintFarIsland(
      pen,
      middle * width,
      horizon,
      reach * width,
      rise * Math.min(width, 2 * horizon),
    );
  }
  fillBand(pen, FAR_SEA, width, horizon, floor);
}

function paintFarIsland(
  pen: CanvasRenderingContext2D,
  x: number,
  horizon: number,
  reach: number,
  rise: number,
): void {
  pen.beginPath();
  for (let along = -1; along <= 1.01; along += 0.04) {
    const hill = (1 - along * along) ** 2 * (1 + 0.22 * Math.sin(7 * along + x));
    pen.lineTo(x + along * reach, horizon - hill * rise);
  }
  pen.fill();
}
