// The benchmark's results as Markdown, for the terminal and for docs/performance.md.
import { readFile, writeFile } from "node:fs/promises";
import { inRoot } from "../setup/paths.ts";
import { CommandError } from "../setup/process.ts";

export interface Table {
  /** What the figures are, with their unit. */
  caption: string;
  /** The first row is the heading. */
  rows: string[][];
}

/** What each file in tools/bench/sections exports. The wasm modules are built by then. */
export interface Section {
  measure(): Promise<Table[]>;
}

export function markdownOf({ caption, rows }: Table): string {
  const [heading = [], ...body] = rows;
  const widths = heading.map((_, column) =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0)),
  );
  const line = (cells: string[]): string =>
    `| ${widths.map((width, column) => (cells[column] ?? "").padEnd(width)).join(" | ")} |`;
  const rule = line(widths.map((width) => "-".repeat(width)));
  return [`${caption}:`, "", line(heading), rule, ...body.map(line)].join("\n");
}

/** Replaces what stands between the section's two marks in the page. */
export async function writeToDocs(section: string, markdown: string): Promise<void> {
  const path = inRoot("docs/performance.md");
  const [opening, closing] = [`<!-- bench ${section} -->`, "<!-- end -->"];
  const marked = new RegExp(`${opening}.*?${closing}`, "s");
  const page = await readFile(path, "utf8");
  if (!marked.test(page)) {
    throw new CommandError(`Mark a place in docs/performance.md with ${opening} and ${closing}.`);
  }
  await writeFile(
    path,
    page.replace(marked, () => `${opening}\n${markdown}\n${closing}`),
  );
}
