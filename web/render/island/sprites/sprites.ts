import type { Viewport } from "../../renderer.ts";
import type { IslandScene } from "../scene.ts";
import { placeHuts } from "./huts.ts";
import { placeNature } from "./nature.ts";
import { placeSigns } from "./signs.ts";
import { type Sprite, Stage } from "./stage.ts";
import { placeStream } from "./stream.ts";
import { placeWildlife } from "./wildlife.ts";

/** Everything upright in a scene, farthest first. Both renderers draw this one list. */
export function listSprites(scene: IslandScene, viewport: Viewport): Sprite[] {
  const stage = new Stage(scene);
  placeWildlife(stage, viewport);
  placeNature(stage);
  placeHuts(stage);
  placeSigns(stage);
  placeStream(stage);
  return stage.sprites.sort((first, second) => second.order - first.order);
}
