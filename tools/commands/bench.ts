// npm run bench [-- NAME...]    runs tools/bench/sections/NAME.ts, or all of them
// npm run bench -- --write      also puts the figures into docs/performance.md
import { basename } from "node:path";
import { markdownOf, type Section, writeToDocs } from "../bench/report.ts";
import { buildWasm } from "../setup/builds.ts";
import { CommandError } from "../setup/process.ts";
import { listFiles } from "../setup/sources.ts";

const words = process.argv.slice(2);
const named = words.filter((word) => word !== "--write");
const all = listFiles(["tools/bench/sections"], [".ts"]).map((path) => basename(path, ".ts"));

const unknown = named.find((name) => !all.includes(name));
if (unknown !== undefined) {
  throw new CommandError(`"${unknown}" is not --write, nor a section: ${all.join(", ")}.`);
}

await buildWasm();
for (const name of named.length > 0 ? named : all) {
  console.log(`\n## ${name}\n`);
  const section: Section = await import(`../bench/sections/${name}.ts`);
  const markdown = (await section.measure()).map(markdownOf).join("\n\n");
  console.log(markdown);
  if (words.includes("--write")) {
    await writeToDocs(name, markdown);
  }
}
