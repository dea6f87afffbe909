// Pins the golden replays. One that still plays to its hash is kept; any other is recorded anew.
import { readFile, writeFile } from "node:fs/promises";
import { openGame, readReplay } from "../../web/worker/game/index.ts";
import { loadModule } from "../island/module.ts";
import {
  type GoldenReplay,
  goldenPath,
  readGoldenReplays,
  touchRunPath,
} from "../replays/golden.ts";
import { playScriptedStep } from "../replays/scripted-run.ts";
import { buildSite, buildWasm } from "../setup/builds.ts";
import { CommandError, run } from "../setup/process.ts";

await buildWasm();
const module = await loadModule("scalar");
const pinned = await readGoldenReplays();

function recordScript(): string {
  const world = openGame(module, { mode: "daily", date: "2025-03-20" });
  while (playScriptedStep(world)) {}
  return world.replayCode({ practice: true, halfSpeed: false });
}

async function recordTouch(): Promise<string> {
  await buildSite();
  await run("playwright", "test", "-c", "tests/playwright.config.ts", "replay.spec.ts");
  return readFile(touchRunPath, "utf8");
}

function stillHolds(golden: GoldenReplay): boolean {
  const reading = readReplay(module, golden.code);
  return "run" in reading && reading.run.hash === golden.run.hash;
}

async function pin(name: string, record: () => string | Promise<string>): Promise<GoldenReplay> {
  const kept = pinned.find((golden) => golden.name === name && stillHolds(golden));
  const reading = kept ?? readReplay(module, await record());
  if ("fault" in reading) {
    throw new CommandError(`The replay "${name}" does not verify: ${reading.fault}.`);
  }
  return { name, ...reading };
}

const goldens = [
  await pin("every tool, by script", recordScript),
  await pin("by touch in Chromium", recordTouch),
];
await writeFile(goldenPath, `${JSON.stringify(goldens, null, 2)}\n`);
