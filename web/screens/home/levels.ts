import { core } from "../../app/core.ts";
import type { LevelSummary } from "../../protocol/game.ts";
import { bestStars } from "../../storage/records.ts";
import { useLoaded } from "../../ui/hooks.ts";

export function useLevels(): LevelSummary[] | undefined {
  return useLoaded(() => core.value.ask("listLevels", null), []);
}

/** The first level that has no star yet. Once all have one, it is one past the last. */
export function nextLevel(): number {
  let level = 1;
  while (bestStars(level) > 0) {
    level++;
  }
  return level;
}
