import { expect, test, vi } from "vitest";
import { fileNameFor } from "../../../web/screens/saves/wording.ts";
import { formatVersion, seal, unseal } from "../../../web/storage/envelope.ts";
import { captureOf, openTab, raw, resultOf, scene, useNewBrowser } from "./tab.ts";

async function playAndExport() {
  const tab = await openTab();
  tab.recordStars(1, 2);
  tab.startDay("2027-01-05", "2027-01-05");
  tab.finishDay("2027-01-05", resultOf(5, 4));
  await tab.freeShelf.write(scene(1));
  await tab.addSlot("Cove", captureOf(2));
  return tab.exportEverything();
}

test("everything exported arrives in another browser, and a second import adds nothing", async () => {
  const file = await playAndExport();
  const exported = await raw.entries();
  useNewBrowser();
  const tab = await openTab();

  expect((await tab.importFile(file)).isStored).toBe(true);
  expect(tab.bestStars(1)).toBe(2);
  await tab.importFile(file);
  expect(await raw.entries()).toEqual(exported);
});

test("an import takes nothing away", async () => {
  const file = await playAndExport();
  useNewBrowser();
  const tab = await openTab();
  tab.recordStars(1, 3);
  await tab.freeShelf.write(scene(7));

  await tab.importFile(file);

  expect(tab.bestStars(1)).toBe(3);
  expect(await tab.freeShelf.read()).toMatchObject(scene(1));
  expect((await tab.listSlots("free")).map((slot) => slot.bytes[0]).sort()).toEqual([2, 7]);
});

test("an old export does not undo later work", async () => {
  const tab = await openTab();
  await tab.freeShelf.write(scene(1));
  await tab.keepOutgoingScene(captureOf(5));
  const file = await tab.exportEverything();
  vi.spyOn(Date, "now").mockReturnValue(Date.now() + 1000);
  await tab.freeShelf.write(scene(2));
  await tab.keepOutgoingScene(captureOf(6));

  await tab.importFile(file);

  expect(await tab.freeShelf.read()).toMatchObject(scene(2));
  expect(await tab.listSlots("free")).toMatchObject([scene(6)]);
});

test("what was kept aside is in an export", async () => {
  await raw.set("record/settings", Uint8Array.of(1, 2));
  const file = await (await openTab()).exportEverything();
  const { value } = unseal(new Uint8Array(await file.arrayBuffer()));
  expect(Object.values(value.aside)).toEqual([Uint8Array.of(1, 2)]);
});

const sound = seal({ kind: "stars", level: 1, stars: 3 });

test.each([
  ["empty", new Blob([])],
  ["foreign", new Blob(["date,score\n"])],
  ["cut", new Blob([seal({ saves: [sound] }).slice(0, -1)])],
  ["damaged", new Blob([seal({ saves: [sound, sound.slice(1)] })])],
  ["damaged", new Blob([seal({ saves: "none" })])],
  ["newer", new Blob([seal({ saves: [sound] }, formatVersion + 1)])],
  ["newer", new Blob([seal({ saves: [sound, seal({}, formatVersion + 1)] })])],
  ["tooLarge", { size: 2 ** 28 + 1 }],
  [
    "unreadable",
    { size: 1, slice: () => ({ arrayBuffer: () => Promise.reject(new Error("moved")) }) },
  ],
  ["foreign", { size: 2 ** 27, slice: () => new Blob(["a long video"]) }],
])("a file that is %s is named so and changes nothing", async (fault, file) => {
  const tab = await openTab();
  expect(await tab.importFile(file)).toEqual({ fault });
  expect(await raw.entries()).toEqual([]);
});

test.each([
  ["My cove 2", "My-cove-2.foreshore"],
  ["../<b>入り江</b>", "b-入り江-b.foreshore"],
  ["🌊", "scene.foreshore"],
])("the scene %s is exported as %s", (name, fileName) => {
  expect(fileNameFor(name)).toBe(fileName);
});
