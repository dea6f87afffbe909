// What a player downloads, in gzipped kilobytes of 1,000 bytes.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { inRoot } from "../setup/paths.ts";
import { CommandError } from "../setup/process.ts";
import { listFiles } from "../setup/sources.ts";

export const firstPlayBudget = 150;
export const wholeBudget = 350;

export function kilobytesOf(paths: string[]): number {
  const sizes = paths.map((path) => gzipSync(readFileSync(inRoot(path)), { level: 9 }).length);
  return sizes.reduce((sum, size) => sum + size, 0) / 1000;
}

export async function checkDownloadSize(): Promise<void> {}
