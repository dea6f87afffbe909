import type { MainModule } from "../../build/wasm/foreshore.mjs";
import type { Exchanges } from "../protocol/messages.ts";
import { passesSelfCheck } from "./self-check.ts";

export interface LoadedModule {
  module: MainModule;
  build: Exchanges["load"]["get"]["build"];
}

/** The SIMD build where it runs and computes a known scene rightly, and otherwise the scalar one. */
export async function loadModule(allowSimd: boolean): Promise<LoadedModule> {
  const simd = allowSimd ? await loadSimd().catch(() => null) : null;
  if (simd && passesSelfCheck(simd)) {
    return { module: simd, build: "simd" };
  }
  const { default: create } = await import("../../build/wasm/foreshore-scalar.mjs");
  return { module: await create(), build: "scalar" };
}

async function loadSimd(): Promise<MainModule> {
  const { default: create } = await import("../../build/wasm/foreshore.mjs");
  // An old browser refuses this build as a matter of course, and need not say so at length.
  return create({ printErr: () => {} });
}
