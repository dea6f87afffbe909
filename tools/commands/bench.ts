// npm run bench [-- NAME...]    runs tools/bench/sections/NAME.ts, or all of them
// npm run bench -- --write      also puts the figures into docs/performance.md
import { runSections } from "../bench/run-sections.ts";
import { buildWasm } from "../setup/builds.ts";

await runSections("tools/bench/sections", buildWasm);
