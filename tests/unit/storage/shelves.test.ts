import { expect, test } from "vitest";
import { captureOf, marks, openTab, scene } from "./tab.ts";

const daily = { mode: "daily", date: "2027-01-05" };
const runAt = (step) => ({ marks, step, bytes: Uint8Array.of(step) });
const slotBytes = async (tab) => (await tab.listSlots("free")).map((slot) => slot.bytes[0]);

test("a first run, a practice and a level each have a shelf of their own", async () => {
  const tab = await openTab();
  await tab.runShelf(daily).write(runAt(1));
  await tab.runShelf(daily, true).write(runAt(2));
  await tab.runShelf({ mode: "island", level: 3 }).write(runAt(3));
  await tab.runShelf(daily, true).clear();

  const later = await openTab();
  expect(await later.runShelf(daily).read()).toMatchObject(runAt(1));
  expect(await later.runShelf(daily, true).read()).toBeUndefined();
  expect(await later.runShelf({ mode: "island", level: 3 }).read()).toMatchObject(runAt(3));
});

test("a run may go back in the tab that plays it, as a retry does", async () => {
  const shelf = (await openTab()).runShelf(daily);
  await shelf.write(runAt(90));
  await shelf.write(runAt(40));
  expect((await shelf.read()).step).toBe(40);
});

test("a stale tab does not set back a run that another has taken further", async () => {
  await (await openTab()).runShelf(daily).write(runAt(10));
  const [stale, live] = [(await openTab()).runShelf(daily), (await openTab()).runShelf(daily)];
  await Promise.all([stale.read(), live.read()]);

  await live.write(runAt(200));
  await stale.write(runAt(11));
  expect((await live.read()).step).toBe(200);
});

test("a write that follows a clear is not lost to it", async () => {
  const shelf = (await openTab()).runShelf(daily);
  await Promise.all([shelf.write(runAt(50)), shelf.clear(), shelf.write(runAt(1))]);
  expect((await (await openTab()).runShelf(daily).read()).step).toBe(1);
});

test("carrying on with a scene from visit to visit makes no slot", async () => {
  for (const visit of [1, 2, 3]) {
    const tab = await openTab();
    await tab.freeShelf.read();
    await tab.freeShelf.write(scene(visit));
  }
  const tab = await openTab();
  expect(await tab.freeShelf.read()).toMatchObject(scene(3));
  expect(await slotBytes(tab)).toEqual([]);
});

test("two tabs that build on one scene keep both, in at most a slot each", async () => {
  const [one, other] = [await openTab(), await openTab()];
  for (let round = 1; round <= 5; round++) {
    await one.freeShelf.write(scene(round));
    await other.freeShelf.write(scene(100 + round));
  }
  expect(await other.freeShelf.read()).toMatchObject(scene(105));
  expect((await slotBytes(other)).sort()).toEqual([104, 5]);
  expect(other.notices).toEqual(["displaced"]);
});

test("work done after another tab read the scene is not written over", async () => {
  const [one, other] = [await openTab(), await openTab()];
  await one.freeShelf.write(scene(1));
  await other.freeShelf.read();
  await one.freeShelf.write(scene(2));
  await other.freeShelf.write(scene(3));
  expect(await slotBytes(other)).toEqual([2]);
});

test("the manual Grains save is replaced by hand, and never by the autosave", async () => {
  const spec = { mode: "grains", width: 8, height: 8, seed: 1, preset: null };
  await (await openTab()).grainsManualShelf.write({ spec, bytes: Uint8Array.of(1) });
  const tab = await openTab();
  await tab.grainsManualShelf.write({ spec, bytes: Uint8Array.of(2) });
  await tab.grainsShelf.write({ spec, bytes: Uint8Array.of(3) });

  expect((await tab.grainsManualShelf.read()).bytes).toEqual(Uint8Array.of(2));
  expect(await tab.listSlots("grains")).toEqual([]);
});

test("the scene that a slot replaces is kept, unless a slot holds it already", async () => {
  const tab = await openTab();
  await tab.addSlot("Cove", captureOf(1));
  await tab.keepOutgoingScene(captureOf(1));
  expect(await slotBytes(tab)).toEqual([1]);

  await tab.keepOutgoingScene(captureOf(2));
  await tab.keepOutgoingScene(captureOf(3));
  expect((await slotBytes(tab)).sort()).toEqual([1, 3]);
  expect(await tab.listSlots("grains")).toEqual([]);
});
