// Pins the dates that the fixture names, from the native build. A released date must never change.
import { readFile, writeFile } from "node:fs/promises";
import { buildNative } from "../setup/builds.ts";
import { inRoot } from "../setup/paths.ts";
import { capture } from "../setup/process.ts";

const fixture = inRoot("tests/fixtures/daily/dates.txt");
const dates = (await readFile(fixture, "utf8")).match(/^\S+/gm) ?? [];

await buildNative("balance");
await writeFile(fixture, await capture(inRoot("build/native/bin/balance"), "--hashes", ...dates));
