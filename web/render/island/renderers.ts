import type { RendererMakers } from "../renderer.ts";
import type { IslandScene } from "./scene.ts";
import { WebglIslandRenderer } from "./webgl/renderer.ts";

export const islandRenderers: RendererMakers<IslandScene> = {
  webgl2: WebglIslandRenderer.start,
  async canvas2d(context) {
    const { CanvasIslandRenderer } = await import("./canvas/renderer.ts");
    return CanvasIslandRenderer.start(context);
  },
};
