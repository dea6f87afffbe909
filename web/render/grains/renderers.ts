import type { RendererMakers } from "../renderer.ts";
import { CanvasGrainsRenderer } from "./canvas.ts";
import type { GrainsScene } from "./scene.ts";
import { WebglGrainsRenderer } from "./webgl.ts";

export const grainsRenderers: RendererMakers<GrainsScene> = {
  webgl2: (gl) => new WebglGrainsRenderer(gl),
  canvas2d: (context) => new CanvasGrainsRenderer(context),
};
