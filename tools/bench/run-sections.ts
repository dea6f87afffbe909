import { basename } from "node:path";
import { inRoot } from "../setup/paths.ts";
import { CommandError } from "../setup/process.ts";
import { listFiles } from "../setup/sources.ts";
import { markdownOf, type Section, writeToDocs } from "./report.ts";

/** Runs the folder's sections that the command line names, or all of them, once `build` is done. */
export async function runSections(folder: string, build: () => Promise<void>): Promise<void> {
  const words = process.argv.slice(2);
  const names = chooseSections(folder, words);
  await build();
  for (const name of names) {
    console.log(`\n## ${name}\n`);
    const section: Section = await import(inRoot(folder, `${name}.ts`));
    const markdown = (await section.measure()).map(markdownOf).join("\n\n");
    console.log(markdown);
    if (words.includes("--write")) {
      await writeToDocs(name, markdown);
    }
  }
}

function chooseSections(folder: string, words: string[]): string[] {
  const named = words.filter((word) => word !== "--write");
  const all = listFiles([folder], [".ts"]).map((path) => basename(path, ".ts"));
  const unknown = named.find((name) => !all.includes(name));
  if (unknown !== undefined) {
    throw new CommandError(`"${unknown}" is not --write, nor a section: ${all.join(", ")}.`);
  }
  return named.length > 0 ? named : all;
}
