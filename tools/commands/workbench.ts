// npm run workbench -- [WHAT] [OPTION...]    opens the tuning tool; --help lists the options
import { buildNative } from "../setup/builds.ts";
import { inRoot } from "../setup/paths.ts";
import { run } from "../setup/process.ts";
import { runOnVirtualDisplay } from "../setup/screen.ts";
import { useSystem, virtualDisplay } from "../setup/system.ts";

const options = process.argv.slice(2);
const program = inRoot("build/native/bin/workbench");

await buildNative("workbench");
if (options.some((word) => word.startsWith("--picture"))) {
  await useSystem(virtualDisplay);
  await runOnVirtualDisplay(program, ...options);
} else {
  await run(program, ...options);
}
