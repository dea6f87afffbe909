import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Core } from "../../../web/session/core.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A core whose worker has loaded, and answers nothing more. */
async function silentCore() {
  const worker = { addEventListener() {}, postMessage() {}, terminate() {}, onmessage: null };
  const core = new Core(worker, true);
  await vi.advanceTimersByTimeAsync(0);
  worker.onmessage({ data: { body: { build: "scalar" } } });
  return core;
}

test("a worker that leaves a request unanswered is taken for dead", async () => {
  const core = await silentCore();
  core.ask("save", null);
  await vi.advanceTimersByTimeAsync(20_000);
  expect(core.failure.value).toMatchObject({ stage: "playing" });
});

test("a slow device has time to check a long replay", async () => {
  const core = await silentCore();
  core.ask("readReplay", { text: "" });
  await vi.advanceTimersByTimeAsync(120_000);
  expect(core.failure.value).toBeNull();
});
