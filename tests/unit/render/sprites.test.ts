import { describe, expect, test } from "vitest";
import { Light, Motion, Plane } from "../../../web/render/island/layers.ts";
import { TILE_OF } from "../../../web/render/island/sprites/atlas.ts";
import { listSprites } from "../../../web/render/island/sprites/sprites.ts";
import { IN_FRONT } from "../../../web/render/island/sprites/stage.ts";
import { fillChannel, phone, SEA, sceneWith } from "./islands.ts";

const hut = { x: 48, y: 80, floor: 5.5, danger: 0, threatened: false, loss: null };
const wave = { number: 2, threat: "sea", side: "south", phase: "warning", secondsLeft: 9 };
const loss = { cause: "flooded", wave: 1, entry: { x: 60, y: 84 } };

const spritesOf = (scene, art?: RegExp) =>
  listSprites(scene, phone).filter((sprite) => art?.test(sprite.art) ?? true);
const artOf = (changes, rest?) => spritesOf(sceneWith(changes, rest)).map(({ art }) => art);

test("the atlas has room for every picture", () => {
  expect(Math.max(...Object.values(TILE_OF).map(({ row }) => row))).toBeLessThan(6);
});

describe("huts", () => {
  test("five are all different, large enough to see, and never hidden by land", () => {
    const huts = [30, 39, 48, 57, 66].map((x) => ({ ...hut, x }));
    const shown = spritesOf(sceneWith({ huts }), /Hut/).filter(({ beyond }) => beyond === IN_FRONT);
    expect(new Set(shown.map(({ art }) => art)).size).toBe(5);
    expect(Math.min(...shown.map(({ width }) => width))).toBeGreaterThan(36);
  });

  test("a forecast threat and present danger each have a badge of their own", () => {
    const badges = (changes) =>
      spritesOf(sceneWith({ huts: [{ ...hut, ...changes }] }), /alarm|threat/).map(
        ({ art }) => art,
      );
    expect(badges({})).toEqual([]);
    expect(badges({ threatened: true })).toEqual(["threat"]);
    expect(badges({ threatened: true, danger: 0.3 })).toEqual(["alarm"]);
  });

  test("a threat from lava is a flame", () => {
    const huts = [{ ...hut, threatened: true }];
    expect(artOf({ huts, wave: { ...wave, threat: "lava" } })).toContain("flame");
  });

  test.each(["flooded", "burned", "buried", "undermined"])("a %s one shows its fate", (cause) => {
    const art = artOf({ huts: [{ ...hut, loss: { ...loss, cause } }] });
    expect(art).toContain(cause);
    expect(art).not.toContain("redHut");
  });

  test("the keep-out ring shows when the brush comes to it", () => {
    const brushAt = (x: number) => ({ brush: { x, y: 80, radius: 2.5, state: "hovering" } });
    expect(artOf({ huts: [hut] }, brushAt(43))).toContain("dash");
    expect(artOf({ huts: [hut] }, brushAt(38))).not.toContain("dash");
    expect(artOf({ huts: [{ ...hut, loss }] }, brushAt(43))).not.toContain("dash");
  });
});

describe("signs", () => {
  test.each(["north", "south", "east", "west"])("a %s wave's arrows come from there", (side) => {
    const scene = sceneWith({ wave: { ...wave, side } });
    const middle = scene.camera.project(48, 48, SEA);
    const [axis, sign] = { north: ["y", -1], south: ["y", 1], east: ["x", 1], west: ["x", -1] }[
      side
    ];
    const arrows = spritesOf(scene, /swell/);
    expect(arrows.length).toBeGreaterThan(4);
    for (const arrow of arrows) {
      expect(sign * (arrow[axis] - middle[axis])).toBeGreaterThan(130);
      expect(sign * (axis === "x" ? Math.cos : Math.sin)(arrow.angle)).toBeLessThan(-0.95);
    }
    expect(arrows.filter(({ x }) => x > 0 && x < phone.width).length).toBeGreaterThan(4);
  });

  test("only a sea wave that is still to come has arrows", () => {
    expect(artOf({ wave: { ...wave, phase: "ebb" } })).not.toContain("swell");
    expect(artOf({ wave: { ...wave, threat: "river" } })).not.toContain("swell");
  });

  test("a breach is marked until the next wave sets out, and again at the end", () => {
    const huts = [{ ...hut, loss }];
    const later = { ...wave, phase: "drawback" };
    expect(artOf({ huts, wave })).toEqual(expect.arrayContaining(["breach", "inrush"]));
    expect(artOf({ huts, wave: later })).not.toContain("breach");
    expect(artOf({ huts, wave: later, outcome: "lost" })).toContain("breach");
  });

  test("huts that were lost through one gap share its ring", () => {
    const through = (x: number) => ({ ...hut, loss: { ...loss, entry: { x, y: 84 } } });
    const huts = [through(60), through(62), through(36)];
    expect(spritesOf(sceneWith({ huts, wave }), /breach/)).toHaveLength(2);
  });

  test("a suggested stroke is dotted from end to end", () => {
    const stroke = [30, 60].map((x) => ({ x, y: 90 }));
    const scene = sceneWith({ guidance: { stroke } });
    const dots = spritesOf(scene, /dot/).map(({ x }) => x);
    expect(dots.length).toBeGreaterThan(10);
    expect(Math.min(...dots)).toBeCloseTo(scene.camera.project(30, 90, SEA).x);
    expect(Math.max(...dots)).toBeCloseTo(scene.camera.project(60, 90, SEA).x);
  });
});

test("a stream falls only while something comes out", () => {
  const hand = { x: 30, y: 60, tool: "lava", radius: 2.5, hindrance: null };
  expect(artOf({ hand })).toContain("lava");
  expect(artOf({ hand: { ...hand, hindrance: "noLava" } })).not.toContain("lava");
});

test("trees grow on grass but not beside a hut, and steam rises where water boils", () => {
  const scene = sceneWith({ huts: [hut] });
  expect(spritesOf(scene, /oak|palm|blossom/)).toEqual([]);
  fillChannel(scene, Plane.light, Light.green);
  const door = scene.camera.project(hut.x, hut.y, hut.floor);
  const gaps = spritesOf(scene, /oak/).map(({ x, y }) => Math.hypot(x - door.x, y - door.y));
  expect(Math.min(...gaps)).toSatisfy((pixels: number) => pixels > 20 && pixels < 100);

  expect(spritesOf(scene, /steam/)).toEqual([]);
  fillChannel(scene, Plane.motion, Motion.steam);
  expect(spritesOf(scene, /steam/).length).toBeGreaterThan(50);
});

test("reduced motion stops every sprite", () => {
  const at = (seconds: number, reducedMotion: boolean) =>
    spritesOf(sceneWith({ huts: [{ ...hut, danger: 0.5 }], wave }, { seconds, reducedMotion }));
  expect(at(1, true)).toEqual(at(2.2, true));
  expect(at(1, false)).not.toEqual(at(2.2, false));
});
