import { readdirSync } from "node:fs";
import { extname, join } from "node:path";
import { inRoot } from "./paths.ts";

/** The files under these folders that end in one of the extensions, relative to the root. */
export function listFiles(folders: string[], extensions: string[]): string[] {
  const under = (folder: string): string[] =>
    readdirSync(inRoot(folder), { recursive: true, encoding: "utf8" }).map((name) =>
      join(folder, name),
    );
  return folders
    .flatMap(under)
    .filter((path) => extensions.includes(extname(path)))
    .sort();
}

export function listCppFiles(): string[] {
  return listFiles(["sim", "tests", "tools"], [".cpp", ".hpp"]);
}
