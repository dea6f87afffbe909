// The other half of model-thread.ts.
import { parentPort, workerData } from "node:worker_threads";
import { ClassicModel } from "../island/classic-model.ts";
import type { Order } from "./model-thread.ts";

const busy: Int32Array = workerData;
let model: ClassicModel;

parentPort?.on("message", (order: Order) => {
  if (typeof order === "number") {
    model.step(order);
  } else {
    model = new ClassicModel(order);
    model.setSea(0);
  }
  Atomics.store(busy, 0, 0);
  Atomics.notify(busy, 0);
});
parentPort?.postMessage("ready");
