// Sums up what a save means to a player, so that a later version can be held to the same.
import type { GameSpec } from "../../web/protocol/game.ts";
import type { GrainsSpec } from "../../web/protocol/grains.ts";
import type { Save } from "../../web/storage/schema.ts";
import { openGame, readReplay } from "../../web/worker/game/index.ts";
import { unpack } from "../../web/worker/grains/packing.ts";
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
  const hash =
    spec.mode === "grains" ? playGrains(module, spec, bytes) : playIsland(module, spec, bytes);
  return { spec, hash };
}

function playIsland(module: MainModule, spec: GameSpec, bytes: Uint8Array): string {
  const world = openGame(module, spec, bytes);
  for (let step = 0; step < stepsPlayedOn; step++) {
    world.step();
  }
  const hash = world.hash();
  world.dispose();
  return hash;
}

function playGrains(module: MainModule, spec: GrainsSpec, bytes: Uint8Array): string {
  const grains = new module.Grains(spec.width, spec.height, spec.seed);
  grains.restore(unpack(bytes));
  grains.step(stepsPlayedOn);
  const hash = grains.hash();
  grains.delete();
  return hash;
}
