// The scenes of tools/scenes, brought over by the native scene_export program.
import { execFileSync } from "node:child_process";
import type { Rules } from "../../web/protocol/game.ts";
import { inRoot } from "../setup/paths.ts";
import type { Island, MainModule } from "./module.ts";

export const layerNames = ["rock", "sand", "water", "lava", "silt"] as const;
export type LayerName = (typeof layerNames)[number];
export type SceneName = "calm" | "busy" | "turmoil";

export interface Scene {
  width: number;
  height: number;
  layers: Record<LayerName, Float32Array>;
}

export function loadScene(name: SceneName, width: number, height: number): Scene {
  const program = inRoot("build/native/bin/scene_export");
  const bytes = execFileSync(program, [name, `${width}`, `${height}`], { maxBuffer: Infinity });
  const values = new Float32Array(new Uint8Array(bytes).buffer);
  const cells = width * height;
  const entries = layerNames.map((layer, index) => [
    layer,
    values.subarray(index * cells, (index + 1) * cells),
  ]);
  return { width, height, layers: Object.fromEntries(entries) };
}

/** The caller deletes it. */
export function islandOf(module: MainModule, scene: Scene, rules: Rules): Island {
  const island = new module.Island(scene.width, scene.height, rules);
  for (const name of layerNames) {
    island.setLayer(name, scene.layers[name]);
  }
  return island;
}
