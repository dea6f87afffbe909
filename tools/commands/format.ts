// npm run format    lays out every source file, and applies the linter's safe fixes
import { run } from "../setup/process.ts";
import { listCppFiles } from "../setup/sources.ts";
import { useToolchain } from "../setup/toolchain.ts";

await useToolchain();
await run("clang-format", "-i", ...listCppFiles());
await run("biome", "check", "--write");
