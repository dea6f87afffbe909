import { expect, test } from "vitest";
import { StepClock } from "../../../web/worker/clock.ts";

/** A world that writes down what is done to it. */
function diary() {
  const entries: unknown[] = [];
  const note = (entry) => entries.push(entry);
  return { entries, step: () => note("step"), moveHand: note, obey: note };
}

function frame(seconds, { speed = 1, actions = [] } = {}) {
  return { seconds, speed, actions, layers: [] };
}

test.each([24, 30, 60, 90, 120, 144])("%i frames a second give 60 steps a second", (rate) => {
  const clock = new StepClock();
  const world = diary();
  for (let count = 0; count < rate * 10; count++) {
    clock.play(world, frame(1 / rate));
  }
  expect(world.entries).toHaveLength(600);
});

test("a jittery 60 Hz display gets one step in every frame", () => {
  const clock = new StepClock();
  const seconds = [0.0161, 0.0172, 0.0165, 0.0169, 0.016, 0.0173];
  expect(seconds.map((each) => clock.play(diary(), frame(each)))).toEqual([1, 1, 1, 1, 1, 1]);
});

test("a long stall is not caught up with, then or later", () => {
  const clock = new StepClock();
  expect(clock.play(diary(), frame(5))).toBe(6);
  expect(clock.play(diary(), frame(1 / 60))).toBe(1);
  expect(clock.play(diary(), frame(5, { speed: 4 }))).toBe(24);
});

test("each action falls at its own step within a frame", () => {
  const world = diary();
  const actions = [
    { at: 1 / 60, hand: "down" },
    { at: 3 / 60, command: "call" },
  ];
  new StepClock().play(world, frame(4 / 60, { actions }));
  expect(world.entries).toEqual(["step", "down", "step", "step", "call", "step"]);
});

test("a paused frame takes actions and runs no step", () => {
  const world = diary();
  new StepClock().play(world, frame(0, { actions: [{ at: 0, command: "undo" }] }));
  expect(world.entries).toEqual(["undo"]);
});
