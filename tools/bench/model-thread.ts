// Runs the plain model on a thread of its own, to keep it a fair baseline. Once any wasm memory has
// grown, V8 checks every typed array on that thread for being detached, which slows the model.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Scene } from "../island/scenes.ts";
import type { Entrant } from "./timing.ts";

/** A scene to start from, or a number of steps to take. */
export type Order = Scene | number;

const patienceMilliseconds = 120_000;

/** Gives a maker of entrants. The clock counts the whole process, so it sees the other thread. */
export async function startModelThread(): Promise<(scene: Scene, steps: number) => Entrant> {
  const busy = new Int32Array(new SharedArrayBuffer(4));
  const script = JSON.stringify(new URL("model-worker.ts", import.meta.url));
  const loader = `import("tsx/esm/api").then((tsx) => tsx.tsImport(${script}, ${script}))`;
  const worker = new Worker(loader, { eval: true, workerData: busy });
  await once(worker, "message");
  worker.unref();

  const carryOut = (order: Order): void => {
    Atomics.store(busy, 0, 1);
    worker.postMessage(order);
    if (Atomics.wait(busy, 0, 1, patienceMilliseconds) === "timed-out") {
      throw new Error("The model's thread stopped answering.");
    }
  };
  return (scene, steps) => ({ prepare: () => carryOut(scene), run: () => carryOut(steps) });
}
