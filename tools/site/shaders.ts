import { readFile } from "node:fs/promises";
import type { Plugin } from "vite";

const rawShader = /\.(glsl|vert|frag)\?raw$/;
const comment = /\/\*[\s\S]*?\*\/|\/\/.*/g;

// No plus or minus: without its spaces, `a - -b` would hold a decrement.
const spacedPunctuation = / *([=*/,;(){}<>?:&|]) */g;

/** Drops comments, blank lines and needless spaces. Directives keep lines of their own. */
export function stripShader(source: string): string {
  const lines = source.replace(comment, " ").split("\n");
  const kept = lines.map((line) => stripLine(line.trim())).filter((line) => line !== "");
  return kept.map((line, index) => line + separatorAfter(line, kept[index + 1])).join("");
}

/** The last line keeps its break, since files are joined into one shader. */
function separatorAfter(line: string, next = "#"): string {
  return /^[^#]*[;{},]$/.test(line) && !next.startsWith("#") ? "" : "\n";
}

function stripLine(line: string): string {
  return line.startsWith("#") ? line : line.replace(spacedPunctuation, "$1");
}

/** Makes a shader that is imported with `?raw` cost the download only its code. */
export function strippedShaders(): Plugin {
  return {
    name: "foreshore:stripped-shaders",
    enforce: "pre",
    load: {
      filter: { id: rawShader },
      async handler(id: string): Promise<string> {
        const path = id.replace("?raw", "");
        this.addWatchFile(path);
        return `export default ${JSON.stringify(stripShader(await readFile(path, "utf8")))};`;
      },
    },
  };
}
