import { existsSync } from "node:fs";
import { inRoot } from "./paths.ts";
import { run } from "./process.ts";
import { prefix, useToolchain } from "./toolchain.ts";

const commonOptions = ["-G", "Ninja", "-DCMAKE_BUILD_TYPE=None", "--log-level=WARNING"];

/** Builds these CMake targets, or all of them, into build/native/bin. */
export async function buildNative(...targets: string[]): Promise<void> {
  await useToolchain();
  if (!existsSync(inRoot("build/native/build.ninja"))) {
    const compiler = ["-DCMAKE_CXX_COMPILER=clang++", `-DCMAKE_PREFIX_PATH=${prefix}`];
    await run("cmake", "-B", "build/native", ...commonOptions, ...compiler);
  }
  await run("ninja", "-C", "build/native", "-j2", ...targets);
}

/** Builds build/wasm/foreshore.mjs and foreshore-scalar.mjs, or only the named target. */
export async function buildWasm(...targets: string[]): Promise<void> {
  await useToolchain();
  if (!existsSync(inRoot("build/wasm/build.ninja"))) {
    await run("emcmake", "cmake", "-B", "build/wasm", ...commonOptions);
  }
  await run("ninja", "-C", "build/wasm", "-j2", ...targets);
}

export async function buildSite(): Promise<void> {
  await run("vite", "build", "web");
}
