import { mkdir, writeFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { readGoldenReplays } from "../../../tools/replays/golden.ts";
import { buildNative } from "../../../tools/setup/builds.ts";
import { inRoot } from "../../../tools/setup/paths.ts";
import { capture } from "../../../tools/setup/process.ts";

const corpus = inRoot("build/fuzz-corpus");

async function seedCorpus() {
  await mkdir(corpus, { recursive: true });
  for (const [index, { code }] of (await readGoldenReplays()).entries()) {
    await writeFile(`${corpus}/link-${index}`, `https://example.org/%23/replay/${code}`);
    await writeFile(`${corpus}/body-${index}`, code.slice(8, -5));
  }
}

test.runIf(process.env.FORESHORE_LONG)("the decoder survives ten minutes of fuzzing", async () => {
  await buildNative("fuzz_replay");
  await seedCorpus();
  const options = ["-max_total_time=600", "-timeout=10", `-artifact_prefix=${inRoot("build")}/`];
  const report = await capture("nice", "build/native/bin/fuzz_replay", ...options, corpus);
  expect(report).toMatch(/Done \d+ runs in 6\d\d second/);
});
