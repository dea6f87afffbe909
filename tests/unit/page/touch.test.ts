import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { TouchInput } from "../../../web/input/touch.ts";

let gestures: Record<string, ReturnType<typeof vi.fn>>;
let touch: TouchInput;

beforeEach(() => {
  vi.useFakeTimers();
  gestures = { aim: vi.fn(), use: vi.fn(), lift: vi.fn(), changeView: vi.fn(), dragView: vi.fn() };
  touch = new TouchInput(gestures);
});
afterEach(() => vi.useRealTimers());

test("a finger that holds still pours until it lifts", () => {
  touch.down(1, { x: 50, y: 50 }, 0);
  vi.advanceTimersByTime(1000);
  expect(gestures.use).toHaveBeenCalledOnce();
  expect(gestures.lift).not.toHaveBeenCalled();
  touch.up(1, 1000);
  expect(gestures.lift).toHaveBeenCalledWith(1000);
});

test("a quick stroke pours from where it began", () => {
  touch.down(1, { x: 50, y: 50 }, 0);
  touch.move(1, { x: 90, y: 50 }, 16);
  expect(gestures.use.mock.calls.map(([{ x }]) => x)).toEqual([50, 90]);
});

test("a tap pours for as long as it lasted", () => {
  touch.down(1, { x: 50, y: 50 }, 0);
  touch.up(1, 80);
  vi.runAllTimers();
  expect(gestures.lift.mock.calls[0][0] - gestures.use.mock.calls[0][1]).toBe(80);
});

test("two fingers that land apart in time move the view and pour nothing", () => {
  touch.down(1, { x: 100, y: 100 }, 0);
  vi.advanceTimersByTime(90);
  touch.down(2, { x: 200, y: 100 }, 90);
  touch.move(2, { x: 100, y: 300 }, 120);
  expect(gestures.changeView).toHaveBeenCalledWith({
    centre: { x: 100, y: 200 },
    pan: { x: -50, y: 100 },
    scale: 2,
    turn: Math.PI / 2,
  });

  touch.up(2, 200);
  touch.move(1, { x: 160, y: 100 }, 260);
  touch.up(1, 300);
  vi.runAllTimers();
  expect(gestures.use).not.toHaveBeenCalled();
});

test("a cancelled touch ends the pour, and its later moves start none", () => {
  touch.down(1, { x: 50, y: 50 }, 0);
  vi.advanceTimersByTime(500);
  touch.cancel(500);
  touch.move(1, { x: 90, y: 50 }, 520);
  expect(gestures.lift).toHaveBeenCalledWith(500);
  expect(gestures.use).toHaveBeenCalledOnce();
});
