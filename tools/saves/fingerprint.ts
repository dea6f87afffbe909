// Sums up what a save means to a player, so that a later version can be held to the same.
import type { Save } from "../../web/storage/schema.ts";
import { openGame, readReplay } from "../../web/worker/game/index.ts";
import { openGrains } from "../../web/worker/grains/world.ts";
import type { MainModule } from "../island/module.ts";

const stepsPlayedOn = 30;

/** A world is opened and played on a little, and a day's replay is played through. */
export function fingerprintOf(module: MainModule, save: Save): unknown {
  if ("bytes" in save) {
    return playOn(module, save);
  }
  if (save.kind === "day" && save.result) {
    const reading = readReplay(module, save.result.replayCode);
    return {
      late: save.late,
      score: save.result.litByWave,
      replay: "run" in reading && reading.run.hash,
    };
  }
  return save;
}

function playOn(module: MainModule, { spec, bytes }: Extract<Save, { bytes: unknown }>): unknown {
  const world =
    spec.mode === "grains" ? openGrains(module, spec, bytes) : openGame(module, spec, bytes);
  for (let step = 0; step < stepsPlayedOn; step++) {
    world.step();
  }
  const content = "hash" in world ? world.hash() : world.status().counts.join();
  const { step } = world.status();
  world.dispose();
  return { spec, step, content };
}
