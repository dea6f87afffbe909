import type { Renderer, RendererMakers } from "../renderer.ts";
import type { IslandScene } from "./scene.ts";
import { WebglIslandRenderer } from "./webgl/renderer.ts";

/** Few devices need Canvas2D, so its code is fetched only by those that do. */
function lazyCanvasRenderer(
  context: CanvasRenderingContext2D,
  onStale: () => void,
): Renderer<IslandScene> {
  let loaded: Renderer<IslandScene> | undefined;
  import("./canvas/renderer.ts").then(({ CanvasIslandRenderer }) => {
    loaded = new CanvasIslandRenderer(context);
    onStale();
  });
  return {
    draw: (scene, viewport) => loaded?.draw(scene, viewport),
    dispose: () => loaded?.dispose(),
  };
}

export const islandRenderers: RendererMakers<IslandScene> = {
  webgl2: (gl) => new WebglIslandRenderer(gl),
  canvas2d: lazyCanvasRenderer,
};
