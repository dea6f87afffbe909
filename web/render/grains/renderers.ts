import type { RendererMakers } from "../renderer.ts";
import { CanvasGrainsRenderer } from "./canvas.ts";
import type { GrainsScene } from "./scene.ts";
import { WebglGrainsRenderer } from "./webgl.ts";

export const grainsRenderers: RendererMakers<GrainsScene> = {
  webgl2: WebglGrainsRenderer.start,
  canvas2d: async (context) => new CanvasGrainsRenderer(context),
};
