import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { inRoot } from "./paths.ts";

const emscriptenVersion = readFileSync(inRoot("emsdk-version.txt"), "utf8").trim();

export const prefix: string = join(homedir(), ".cache/foreshore", `toolchain-${emscriptenVersion}`);

/** Puts the compilers and the npm packages' programs on this process's PATH. */
export async function useToolchain(): Promise<void> {
  const folders = [join(prefix, "bin"), inRoot("node_modules/.bin"), process.env.PATH];
  process.env.PATH = folders.join(delimiter);
}
