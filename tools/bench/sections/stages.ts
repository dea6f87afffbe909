// Where the time of a busy step goes, and the floor under it.
import { loadProbe, type Probe, stageNames } from "../probe/probe.ts";
import type { Table } from "../report.ts";
import { differences, type Entrant, race, scaled, summary } from "../timing.ts";

const cases = [
  { name: "classic, 96", size: 96, coast: false },
  { name: "coast, 96", size: 96, coast: true },
  { name: "classic, 384", size: 384, coast: false },
  { name: "coast, 384", size: 384, coast: true },
];

const cellsPerRun = 384 * 384 * 2;
const rounds = 61;

/** A stage costs what a step through it does, less a step through the stage before. */
function columnOf(probe: Probe, stages: string[], size: number): string[] {
  const repeats = cellsPerRun / size ** 2;
  const entrants: Record<string, Entrant> = { stream: { run: () => probe._stream(repeats) } };
  for (let stage = -1; stage < stages.length; stage++) {
    entrants[stage] = { run: () => probe._stepThrough(stage, repeats) };
  }
  const times = race(entrants, rounds);
  const between = (first: number, last: number): number[] =>
    differences(times[last] ?? [], times[first - 1] ?? []);
  const costs = [
    ...stages.map((_, stage) => between(stage, stage)),
    between(0, stages.length - 1),
    times.stream ?? [],
  ];
  return costs.map((samples) => summary(scaled(samples, 1000 / cellsPerRun), 2));
}

export async function measure(): Promise<Table[]> {
  const probe = await loadProbe();
  const stages = stageNames(probe);
  const columns = cases.map(({ size, coast }) => {
    probe._loadScene(size, coast);
    return columnOf(probe, stages, size);
  });
  const labels = [...stages, "whole step", "floor: its bytes read and written once"];
  const rows = [
    ["Stage", ...cases.map(({ name }) => name)],
    ...labels.map((label, row) => [label, ...columns.map((column) => column[row] ?? "")]),
  ];
  return [{ caption: "Nanoseconds a cell in one step of the busy scene, wasm SIMD", rows }];
}
