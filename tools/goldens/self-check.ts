// Pins the hash that the worker's self-check expects, from the scalar build.
import { writeFile } from "node:fs/promises";
import { selfCheckHash } from "../../web/worker/self-check.ts";
import { loadModule } from "../island/module.ts";
import { buildWasm } from "../setup/builds.ts";
import { inRoot } from "../setup/paths.ts";

await buildWasm("foreshore-scalar");
const hash = selfCheckHash(await loadModule("scalar"));
await writeFile(inRoot("web/worker/self-check.json"), `${JSON.stringify({ hash }, null, 2)}\n`);
