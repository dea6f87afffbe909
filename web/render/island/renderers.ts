import type { RendererMakers } from "../renderer.ts";
import type { IslandScene } from "./scene.ts";

export const islandRenderers: RendererMakers<IslandScene> = {
  webgl2: () => ({ draw() {}, dispose() {} }),
  canvas2d: () => ({ draw() {}, dispose() {} }),
};
