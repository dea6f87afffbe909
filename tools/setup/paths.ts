import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root: string = fileURLToPath(new URL("../..", import.meta.url));

export function inRoot(...parts: string[]): string {
  return join(root, ...parts);
}
