import { beforeEach, expect, test, vi } from "vitest";
import { cueFor } from "../../../web/sound/cues.ts";
import { islandMix } from "../../../web/sound/mix.ts";
import { type Device, Player } from "../../../web/sound/player.ts";
import { flooded, grains, hand, hut, status, wave } from "./statuses.ts";

const play = vi.hoisted(() => vi.fn());
vi.mock("../../../web/sound/synthesiser.ts", () => ({
  Synthesiser: class {
    play = play;
    follow = vi.fn();
    hush = vi.fn();
  },
}));

const hutLost = { huts: [hut({ loss: flooded })] };
let device: Device;
let player: Player;

beforeEach(() => {
  play.mockClear();
  device = { audio: vi.fn(() => ({})), vibrate: vi.fn(), seconds: () => 0 };
  player = new Player(device);
});

function hear(...changes) {
  for (const change of changes) {
    player.hearIsland(status(change));
  }
}

test("a lost hut is heard and felt", () => {
  hear({}, hutLost);
  expect(play).toHaveBeenCalledOnce();
  expect(device.vibrate).toHaveBeenCalledOnce();
});

test("it is felt even when nothing can be heard", () => {
  device.audio = () => null;
  hear({}, hutLost);
  expect(play).not.toHaveBeenCalled();
  expect(device.vibrate).toHaveBeenCalledOnce();
});

test("a replay is heard and not felt", () => {
  hear({ replaySteps: 900 }, { ...hutLost, replaySteps: 900 });
  expect(play).toHaveBeenCalledOnce();
  expect(device.vibrate).not.toHaveBeenCalled();
});

test("the status after a hush is a fresh start", () => {
  hear({});
  player.hush();
  hear(hutLost);
  expect(play).not.toHaveBeenCalled();
});

test("a leap forward fires no cue", () => {
  hear({}, { ...hutLost, step: 600 });
  expect(play).not.toHaveBeenCalled();
});

test("a wave that threatens no hut needs no warning", () => {
  hear({ huts: [] }, { huts: [], wave: wave() });
  expect(play).not.toHaveBeenCalled();
});

test("many dangers raise one alarm, until it has rested", () => {
  const safe = { huts: [hut(), hut()] };
  const wet = { huts: [hut({ danger: 0.5 }), hut({ danger: 0.5 })] };
  hear(safe, wet, safe, wet);
  expect(play).toHaveBeenCalledTimes(1);
  device.seconds = () => 3;
  hear(safe, wet);
  expect(play).toHaveBeenCalledTimes(2);
});

test("phrases from one frame take turns", () => {
  hear({}, { litByWave: [1], wave: wave({ number: 2 }) });
  const [[, first], [, second]] = play.mock.calls;
  expect(second - first).toBeGreaterThan(0.5);
});

test("a win stands in for its last wave", () => {
  hear({}, { litByWave: [1], outcome: "won", stars: 2 });
  expect(play.mock.calls).toEqual([[cueFor({ kind: "won", stars: 2 }).notes, 0]]);
});

test("a hindered hand knocks once and pours nothing", () => {
  const hindered = { hand: hand({ hindrance: "noSand" }) };
  hear({}, hindered);
  device.seconds = () => 3;
  hear(hindered);
  expect(play).toHaveBeenCalledOnce();
  expect(islandMix(status(hindered))).toEqual(islandMix(status()));
});

test("only a wave from the sea draws the sea back", () => {
  const mix = (threat) => islandMix(status({ wave: wave({ threat, phase: "drawback" }) }));
  expect(mix("sea").shingle).toBeGreaterThan(0);
  expect(mix("lava")).toEqual(islandMix(status()));
});

test("a still sandbox lets the speaker rest, and a long blast is felt once", () => {
  player.hearGrains(grains());
  expect(device.audio).not.toHaveBeenCalled();
  player.hearGrains(grains({ blast: 0.5 }));
  player.hearGrains(grains({ blast: 1 }));
  expect(device.vibrate).toHaveBeenCalledOnce();
});
