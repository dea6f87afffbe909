import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { inRoot } from "../setup/paths.ts";
import { listFiles } from "../setup/sources.ts";
import { rename, shortNames } from "./shader-names.ts";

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

function readShader(path: string): string {
  return stripShader(readFileSync(path, "utf8"));
}

/** Makes a shader that is imported with `?raw` cost the download only its code. */
export function strippedShaders(): Plugin {
  const paths = listFiles(["shaders"], [".glsl", ".vert", ".frag"]);
  const names = shortNames(paths.map((path) => readShader(inRoot(path))));
  return {
    name: "foreshore:stripped-shaders",
    enforce: "pre",
    // While developing, the driver's messages should use the real names.
    apply: "build",
    load: {
      filter: { id: rawShader },
      handler(id: string): string {
        const source = rename(readShader(id.replace("?raw", "")), names);
        return `export default ${JSON.stringify(source)};`;
      },
    },
  };
}
