import { expect, test } from "vitest";
import { BEST_GRADE, Pacer, pixelRatioOf } from "../../../web/render/pacing.ts";

/** The grade that a device ends on, given the time that it takes over a frame at each. */
function settle(
  millisecondsAt: (pixelRatio: number, frame: number) => number,
  frames = 600,
  kind = "webgl2",
) {
  const pacer = new Pacer(kind);
  for (let frame = 0; frame < frames; frame++) {
    pacer.record(millisecondsAt(pacer.grade.pixelRatio, frame));
  }
  return pacer.grade;
}

test("a device that keeps up keeps the whole look, hiccups and all", () => {
  expect(settle((_ratio, frame) => (frame % 7 === 0 ? 200 : 16.7))).toBe(BEST_GRADE);
});

test("late frames lower the grade only as far as it takes", () => {
  expect(settle((ratio) => (ratio > 1.5 ? 33.3 : 16.7)).pixelRatio).toBe(1.5);
  expect(settle((ratio) => (ratio > 1.25 ? 50 : 16.7)).pixelRatio).toBe(1.25);
});

test("a 30 Hz display gets the whole look back, since less of it comes no sooner", () => {
  expect(settle(() => 33.3)).toBe(BEST_GRADE);
});

test("a device that crawls is at the lowest grade after three frames", () => {
  expect(settle(() => 400, 3)).toMatchObject({ quality: 0, pixelRatio: 1 });
  expect(settle(() => 400, 3, "canvas2d").pixelRatio).toBeLessThan(1);
});

test("the pixel ratio is the screen's, up to 2, and less on a vast window", () => {
  expect([1, 3].map((ratio) => pixelRatioOf(BEST_GRADE, ratio, 390 * 844))).toEqual([1, 2]);
  expect(pixelRatioOf(BEST_GRADE, 2, 3000 * 2000)).toBe(1);
});
