// The replays that every build, and every later version, must play to the same end.
import { readFile } from "node:fs/promises";
import type { RunSummary } from "../../web/protocol/game.ts";
import { inRoot } from "../setup/paths.ts";

export interface GoldenReplay {
  name: string;
  code: string;
  run: RunSummary;
}

export const goldenPath: string = inRoot("tests/fixtures/replays/golden.json");

/** Where the browser test leaves the text that it shared. */
export const touchRunPath: string = inRoot("build/touch-run.txt");

export async function readGoldenReplays(): Promise<GoldenReplay[]> {
  return JSON.parse(await readFile(goldenPath, "utf8"));
}
