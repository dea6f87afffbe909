// Pins the island's long runs and the worker's self-check, from the scalar build.
import { writeFile } from "node:fs/promises";
import { selfCheckHash } from "../../web/worker/self-check.ts";
import { hashAfter, hashesPath, pinnedRuns } from "../island/long-run.ts";
import { loadModule } from "../island/module.ts";
import { buildNative, buildWasm } from "../setup/builds.ts";
import { inRoot } from "../setup/paths.ts";

await buildNative("scene_export");
await buildWasm("foreshore-scalar");
const module = await loadModule("scalar");

const lines = pinnedRuns().map(
  (run) => `${run.rules} ${run.width} ${run.height} ${hashAfter(module, run)}\n`,
);
await writeFile(hashesPath, lines.join(""));

const selfCheck = JSON.stringify({ hash: selfCheckHash(module) }, null, 2);
await writeFile(inRoot("web/worker/self-check.json"), `${selfCheck}\n`);
