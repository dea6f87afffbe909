// Fills the Frame block of shaders/island/common.glsl.
import type { Viewport } from "../../renderer.ts";
import { magnification } from "../layers.ts";
import { cellAtOffset, type Lens, offsetFromFocus } from "../lens.ts";
import {
  decorationSeconds,
  forecastStrength,
  forecastsLava,
  type IslandScene,
  rowsShown,
} from "../scene.ts";
import { IN_THE_SKY } from "../sprites/stage.ts";

/** Cells either side of the focus that the depth buffer covers. */
const DEPTH_REACH = 2000;
/** The shaders' clock starts again after this long, before float32 makes ripples stutter. */
const CLOCK_SECONDS = 3840;
/** Where a view with no perspective is taken to be seen from, in cells. */
const FAR_AWAY = 400;
const BRUSH_STATES = { hovering: 0, pouring: 1, blocked: -1 };

/** The depth, from -1 to 1, of a point this many cells beyond the focus. */
export function clipDepth(lens: Lens, beyond: number): number {
  const w = Math.max(1 + lens.convergence * beyond, 0.1);
  return beyond === IN_THE_SKY ? 0.999 : Math.max(beyond / DEPTH_REACH / w, -0.999);
}

/** The lens as a matrix. It is linear before the division, so four points give its columns. */
function lensMatrix(lens: Lens, { width, height }: Viewport): number[] {
  const toClip = (x: number, y: number, level: number): number[] => {
    const { right, beyond } = offsetFromFocus(lens, x, y);
    const w = 1 + lens.convergence * beyond;
    const across = lens.centre.x * w + right * lens.across;
    const down = lens.centre.y * w - beyond * lens.away - (level - lens.level) * lens.up;
    return [(2 * across) / width - w, w - (2 * down) / height, beyond / DEPTH_REACH, w];
  };
  const origin = toClip(0, 0, 0);
  const axes = [toClip(1, 0, 0), toClip(0, 1, 0), toClip(0, 0, 1)];
  const steps = axes.flatMap((axis) => axis.map((value, row) => value - (origin[row] as number)));
  return [...steps, ...origin];
}

/** Where reflections are seen from: above the true viewer, whose heights are stretched. */
function eyeOf(lens: Lens): number[] {
  const distance = lens.convergence > 0 ? 1 / lens.convergence : FAR_AWAY;
  const { x, y } = cellAtOffset(lens, { right: 0, beyond: -distance });
  return [x, y, lens.level + (2 * distance * lens.away) / lens.up];
}

/** Cells between vertices: a triangle much under four canvas pixels wide adds only cost. */
export function meshSpacing({ camera }: IslandScene, viewport: Viewport): number {
  const cellPixels = camera.lens.across * viewport.pixelRatio;
  if (viewport.quality === 2 && camera.subject.width <= 96 && camera.section !== null) {
    return 0.5;
  }
  return cellPixels < (viewport.quality === 0 ? 4 : 2.5) ? 2 : 1;
}

export function frameUniforms(scene: IslandScene, viewport: Viewport): number[] {
  const { camera, status, brush } = scene;
  return [
    ...lensMatrix(camera.lens, viewport),
    ...[...eyeOf(camera.lens), viewport.pixelRatio],
    ...[status.width, rowsShown(scene), camera.plinth.floor, status.seaLevel],
    ...(brush ? [brush.x, brush.y, brush.radius, BRUSH_STATES[brush.state]] : [0, 0, 0, 0]),
    decorationSeconds(scene) % CLOCK_SECONDS,
    meshSpacing(scene, viewport),
    forecastStrength(scene),
    viewport.quality,
    ...[camera.plinth.knee, camera.plinth.stretch],
    magnification(status),
    Number(forecastsLava(scene)),
  ];
}
