import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root: string = resolve(fileURLToPath(new URL("../..", import.meta.url)));

/** Outside the checkout, so that every clone shares one toolchain. */
export const cacheFolder: string = join(
  process.env.XDG_CACHE_HOME || join(homedir(), ".cache"),
  "foreshore",
);

export function inRoot(...parts: string[]): string {
  return join(root, ...parts);
}
