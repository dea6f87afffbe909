import { spawn } from "node:child_process";
import { once } from "node:events";
import { root } from "./paths.ts";

/** Runs a program from the repository's root with its output shown, and rejects if it fails. */
export async function run(program: string, ...options: string[]): Promise<void> {
  const child = spawn(program, options, { cwd: root, stdio: "inherit" });
  const [code] = await once(child, "exit");
  if (code !== 0) {
    throw new Error(`${program} ${options.join(" ")} failed`);
  }
}
