import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { inRoot } from "../../../tools/setup/paths.ts";

/** Runs the native tool behind `npm run balance`. */
export async function balance(...words: string[]) {
  const child = spawn(inRoot("build/native/bin/balance"), words);
  const [output, errors, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { output, errors, code };
}
