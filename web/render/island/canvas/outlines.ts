// The two things that Canvas2D draws as lines: the block's shadow and the brush.
import type { Point } from "../../../protocol/game.ts";
import { blockOf, cornersOf } from "../framing.ts";
import { surfaceAt } from "../layers.ts";
import { type Brush, type IslandScene, rowsShown } from "../scene.ts";
import { cssColour } from "./colour.ts";

const BRUSH_SEGMENTS = 32;
const SHADOW_RINGS = 9;

/** Ever wider strokes round the block's foot add up to a soft shadow. */
export function drawShadow(pen: CanvasRenderingContext2D, scene: IslandScene): void {
  const { camera, status } = scene;
  const foot = cornersOf(blockOf({ width: status.width, height: rowsShown(scene) }));
  trace(
    pen,
    foot.map(({ x, y }) => camera.project(x, y, camera.plinth.floor)),
  );
  pen.closePath();
  for (let ring = 1; ring <= SHADOW_RINGS; ring++) {
    stroke(pen, cssColour("SHADOW", 0.035), 0.6 * ring * ring + 2 * ring);
  }
}

export function drawBrush(pen: CanvasRenderingContext2D, scene: IslandScene, brush: Brush): void {
  const { x, y, radius, state } = brush;
  const rim = Array.from({ length: BRUSH_SEGMENTS + 1 }, (_, segment) => {
    const angle = 2 * Math.PI * (segment / BRUSH_SEGMENTS - 1 / 8);
    const east = x + radius * Math.cos(angle);
    const south = Math.min(y + radius * Math.sin(angle), rowsShown(scene) - 0.5);
    return scene.camera.project(east, south, surfaceAt(scene, east, south));
  });
  const slash = state === "blocked" ? rim.slice(BRUSH_SEGMENTS / 2, BRUSH_SEGMENTS / 2 + 1) : [];
  trace(pen, [...rim, ...slash]);
  stroke(pen, cssColour("SHADOW", 0.45), 4.4);
  stroke(
    pen,
    cssColour(state === "blocked" ? "REFUSAL" : "FOAM"),
    state === "hovering" ? 1.8 : 2.6,
  );
}

function trace(pen: CanvasRenderingContext2D, points: Point[]): void {
  pen.beginPath();
  for (const { x, y } of points) {
    pen.lineTo(x, y);
  }
}

function stroke(pen: CanvasRenderingContext2D, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineJoin = "round";
  pen.stroke();
}
