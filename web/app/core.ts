import { Core } from "../session/core.ts";
import { Store } from "../session/store.ts";
import { flags } from "./flags.ts";

function startCore(): Core {
  const worker = new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module" });
  return new Core(worker, flags.allowSimd);
}

/** The one worker, which every screen shares. */
export const core = new Store(startCore());

export function restartCore(): void {
  core.value = startCore();
}
