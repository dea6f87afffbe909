import { pathToFileURL } from "node:url";
import { buildWasm } from "../../setup/builds.ts";
import { inRoot } from "../../setup/paths.ts";

/** The functions of probe.cpp. */
export interface Probe {
  _loadScene(size: number, coast: boolean): void;
  _stepThrough(stage: number, repeats: number): void;
  _stream(repeats: number): void;
  _stageName(stage: number): number;
  _islandBytes(size: number): number;
  UTF8ToString(address: number): string;
}

export async function loadProbe(): Promise<Probe> {
  await buildWasm("probe");
  const script = pathToFileURL(inRoot("build/wasm/tools/bench/probe/probe.mjs"));
  const { default: create } = await import(script.href);
  return create();
}

export function stageNames(probe: Probe): string[] {
  const names: string[] = [];
  while (probe._stageName(names.length) !== 0) {
    names.push(probe.UTF8ToString(probe._stageName(names.length)));
  }
  return names;
}
