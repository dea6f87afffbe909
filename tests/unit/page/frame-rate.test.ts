// The whole way from a finger's timed moves to the pouch: outbox, clock and the real module.
import { expect, test } from "vitest";
import { loadModule } from "../../../tools/island/module.ts";
import { Outbox } from "../../../web/session/outbox.ts";
import { openGame } from "../../../web/worker/game/index.ts";
import { Player } from "../../../web/worker/player.ts";

const module = await loadModule("simd");

/** Browsers give one move a frame, but a touch begins and ends at any moment. */
function sandPoured(framesPerSecond: number, down: number, up: number): number {
  const world = openGame(module, { mode: "island", level: 1 });
  const player = new Player(world);
  const outbox = new Outbox(0);
  const { sand, guidance } = world.status();
  const [from, to] = guidance.stroke;
  const handAt = (time) => {
    const share = (time - down) / (up - down);
    const place = (axis) => from[axis] + (to[axis] - from[axis]) * share;
    return { hand: { tool: "sand", radius: 2.5, x: place("x"), y: place("y") } };
  };

  const interval = 1000 / framesPerSecond;
  for (let now = interval; now < up + 200; now += interval) {
    const happened = (time) => time <= now && time > now - interval;
    if (happened(down)) {
      outbox.add(handAt(down), down);
    }
    if (happened(up)) {
      outbox.add({ hand: null }, up);
    } else if (now > down && now < up) {
      outbox.add(handAt(now), now);
    }
    player.playFrame({ ...outbox.take(now, 1), speed: 1, layers: [] });
  }
  const poured = sand.left - world.status().sand.left;
  world.dispose();
  return poured;
}

test.each([
  [103, 1111],
  [131, 402],
])("a stroke from %i to %i ms pours the same at 30, 60 and 120 frames a second", (down, up) => {
  const amounts = [30, 60, 120].map((rate) => sandPoured(rate, down, up));
  expect(Math.min(...amounts)).toBeGreaterThan(3);
  expect(Math.max(...amounts) / Math.min(...amounts)).toBeLessThan(1.02);
});
