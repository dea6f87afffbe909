// How the benchmark times things. Entrants take turns, round after round, so that a change in the
// machine's load or clock falls on all of them alike and their ratios stay true.

/** Something to time. Only `run` is on the clock. */
export interface Entrant {
  /** Before each run. */
  prepare?(): void;
  run(): void;
}

/** One figure from each round. */
export type Samples = number[];

/** Untimed, so that the engine has optimised the code before the clock starts. */
const warmUpRounds = 2;

/** Each entrant's processor time in microseconds, which other programs disturb least. */
export function race<Name extends string>(
  entrants: Record<Name, Entrant>,
  rounds = 15,
): Record<Name, Samples> {
  const lanes = Object.entries<Entrant>(entrants).map(([name, entrant]) => {
    return { name, entrant, samples: [] as Samples };
  });
  for (let round = 0; round < warmUpRounds + rounds; round++) {
    for (const { entrant, samples } of lanes) {
      samples.push(timeOnce(entrant));
    }
  }
  const timed = lanes.map(({ name, samples }) => [name, samples.slice(warmUpRounds)]);
  return Object.fromEntries(timed);
}

function timeOnce(entrant: Entrant): number {
  entrant.prepare?.();
  const start = process.cpuUsage();
  entrant.run();
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

export function scaled(samples: Samples, factor: number): Samples {
  return samples.map((sample) => sample * factor);
}

/** Round by round. */
export function ratios(over: Samples, under: Samples): Samples {
  return over.map((sample, round) => sample / (under[round] ?? Number.NaN));
}

/** Round by round. */
export function differences(whole: Samples, part: Samples): Samples {
  return whole.map((sample, round) => sample - (part[round] ?? Number.NaN));
}

function quantile(samples: Samples, share: number): number {
  const sorted = samples.toSorted((first, second) => first - second);
  return sorted[Math.round(share * (sorted.length - 1))] ?? Number.NaN;
}

export function median(samples: Samples): number {
  return quantile(samples, 0.5);
}

/** The median, and half the distance between the quartiles: "12.3 ± 0.4". */
export function summary(samples: Samples, decimals = 1): string {
  const spread = (quantile(samples, 0.75) - quantile(samples, 0.25)) / 2;
  return `${median(samples).toFixed(decimals)} ± ${spread.toFixed(decimals)}`;
}
