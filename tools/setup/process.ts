import { AsyncLocalStorage } from "node:async_hooks";
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { root } from "./paths.ts";

/** A failure whose message says all that its reader needs, so it is shown without a stack. */
export class CommandError extends Error {}

/** How programs are run while several jobs share one terminal. */
export interface Background {
  /** Receives what they print, in place of the terminal. */
  write(text: string): void;
  /** From 0 to 19, as for `nice`. */
  niceness: number;
  /** Hears, as each ends, the processor time that it and its children took. */
  charge?(seconds: number): void;
}

/** Node cannot ask what a child has used, but a shell can: it answers on a fourth stream. */
const timedCommand = '"$@" 3>&-; code=$?; times >&3; exit $code';

export const background = new AsyncLocalStorage<Background>();

/** Runs a program from the repository's root with its output shown, and rejects if it fails. */
export async function run(program: string, ...options: string[]): Promise<void> {
  const [code, signal] = await once(start(program, options), "close").catch((error: Error) => {
    throw new CommandError(`${program} could not be started: ${error.message}`);
  });
  if (code !== 0) {
    throw new CommandError(`${program} failed (${signal ?? `exit code ${code}`}).`);
  }
}

/** Runs a program, and gives what it printed instead of showing it. */
export async function capture(program: string, ...options: string[]): Promise<string> {
  let output = "";
  const write = (text: string): void => {
    output += text;
  };
  await background
    .run({ niceness: 0, ...background.getStore(), write }, run, program, ...options)
    .catch((error: Error) => {
      throw new CommandError(`${output}${error.message}`);
    });
  return output;
}

/** Adds to a failure what its reader can do about it. */
export async function withCure<Result>(work: Promise<Result>, cure: string): Promise<Result> {
  return work.catch((error: Error) => {
    throw new CommandError(`${error.message}\n${cure}`);
  });
}

/** Makes work happen once, however many jobs wait for it. */
export function onlyOnce<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let started: Promise<Result> | undefined;
  return () => {
    started ??= work();
    return started;
  };
}

function start(program: string, options: string[]): ChildProcess {
  const job = background.getStore();
  if (!job) {
    return spawn(program, options, { cwd: root, stdio: "inherit" });
  }
  const command = ["nice", "-n", String(job.niceness), program, ...options];
  const child = spawn("sh", ["-c", timedCommand, "sh", ...command], {
    cwd: root,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  child.stdout?.setEncoding("utf8").on("data", job.write);
  child.stderr?.setEncoding("utf8").on("data", job.write);
  child.stdio[3]?.on("data", (times: Buffer) => job.charge?.(sumOfTimes(String(times))));
  return child;
}

/** The shell writes each time as, for example, 1m2.5s. */
function sumOfTimes(text: string): number {
  const times = [...text.matchAll(/(\d+)m(\d+)[.,](\d+)s/g)];
  return times.reduce(
    (sum, [, minutes, whole, part]) => sum + 60 * Number(minutes) + Number(`${whole}.${part}`),
    0,
  );
}
