import { readFile } from "node:fs/promises";
import type { Plugin } from "vite";

const rawShader = /\.(glsl|vert|frag)\?raw$/;
const comment = /\/\*[\s\S]*?\*\/|\/\/.*/g;

/** Drops comments, indentation and blank lines. Other line breaks stay, as directives need them. */
export function stripShader(source: string): string {
  const lines = source.replace(comment, " ").split("\n");
  const kept = lines.map((line) => line.trim()).filter((line) => line !== "");
  return `${kept.join("\n")}\n`;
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
