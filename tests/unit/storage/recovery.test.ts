import { expect, test, vi } from "vitest";
import { formatVersion, seal } from "../../../web/storage/envelope.ts";
import { captureOf, fillStorage, openTab, raw, scene } from "./tab.ts";

const stars = { kind: "stars", level: 1, stars: 3 };
const unreadable = [
  ["cut", seal(stars).slice(0, -1), "damaged"],
  ["foreign", { some: "object" }, "damaged"],
  ["newer", seal(stars, formatVersion + 1), "newer"],
];
const asideValues = async (tab) => (await tab.readAside()).map(([, value]) => value);

test.each(unreadable)("a %s record is kept aside, and reported once", async (_, value, notice) => {
  await raw.set("record/stars/1", value);
  await raw.set("record/stars/2", seal({ ...stars, level: 2 }));

  const tab = await openTab();
  expect([1, 2].map(tab.bestStars)).toEqual([0, 3]);
  expect(tab.notices).toEqual([notice]);

  const later = await openTab();
  expect(later.notices).toEqual([]);
  expect(await asideValues(later)).toEqual([value]);
});

test.each(unreadable)("a %s save survives a write and a clear", async (_, value) => {
  const tab = await openTab();
  await raw.set("scene/free", value);
  await tab.freeShelf.write(scene(1));
  expect(await tab.freeShelf.read()).toMatchObject(scene(1));
  await raw.set("scene/free", value);
  await tab.freeShelf.clear();

  expect(await asideValues(tab)).toEqual([value, value]);
});

test("a save that an older tab found too new is taken back", async () => {
  await raw.set("aside/newer/record/stars/1/abc", seal(stars));
  const tab = await openTab();
  expect(tab.bestStars(1)).toBe(3);
  expect(await asideValues(tab)).toEqual([]);
});

test("a world that the simulation refuses is kept aside", async () => {
  const tab = await openTab();
  await tab.freeShelf.write(scene(1));
  const stored = await raw.get("scene/free");

  await tab.freeShelf.setAside();

  expect(await tab.freeShelf.read()).toBeUndefined();
  expect(await asideValues(tab)).toEqual([stored]);
  expect(tab.notices).toEqual(["damaged"]);
});

test("with storage denied, everything works for the visit and can be exported", async () => {
  vi.spyOn(indexedDB, "open").mockImplementation(() => {
    throw new DOMException("Denied", "SecurityError");
  });
  const tab = await openTab();
  tab.recordStars(1, 2);

  expect(await tab.addSlot("Cove", captureOf(1))).toBe(false);
  expect(await tab.listSlots("free")).toHaveLength(1);
  expect(await tab.finishWriting()).toBe(false);
  expect(tab.notices).toEqual(["denied"]);
  const file = new Uint8Array(await (await tab.exportEverything()).arrayBuffer());
  expect(tab.openFile(file).value.map((save) => save.kind)).toEqual(["stars", "slot"]);
});

test("with storage full, the last save stands and small ones still get through", async () => {
  const tab = await openTab();
  await tab.freeShelf.write(scene(1));
  fillStorage(100);

  expect(await tab.freeShelf.write(scene(2))).toBe(false);
  tab.recordStars(1, 2);

  expect(await tab.freeShelf.read()).toMatchObject(scene(2));
  expect(tab.notices).toEqual(["full"]);
  const later = await openTab();
  expect(await later.freeShelf.read()).toMatchObject(scene(1));
  expect(later.bestStars(1)).toBe(2);
});

test("a failed request is told by its cause, which its transaction learns only later", async () => {
  const tab = await openTab();
  await tab.freeShelf.write(scene(1));
  // As Safari reports a full disk: on the request first. Adding a key twice fails the same way.
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(IDBObjectStore.prototype.add);
  const { changeEntry } = await import("../../../web/storage/database.ts");

  const change = changeEntry("scene/free", () => new Map([["scene/free", 1]]));

  await expect(change).rejects.toMatchObject({ name: "ConstraintError" });
});

test("a connection that was cut without a word is opened again", async () => {
  const transaction = vi.spyOn(IDBDatabase.prototype, "transaction");
  const tab = await openTab();
  await tab.freeShelf.write(scene(1));
  transaction.mock.contexts[0].close();

  expect(await tab.freeShelf.read()).toMatchObject(scene(1));
  expect(tab.notices).toEqual([]);
});

test("a page that is left mid-write holds no transaction, and writes on its return", async () => {
  const tab = await openTab();
  const get = IDBObjectStore.prototype.get;
  vi.spyOn(IDBObjectStore.prototype, "get").mockImplementationOnce(function (key) {
    queueMicrotask(() => window.dispatchEvent(new Event("pagehide")));
    return get.call(this, key);
  });

  const written = tab.freeShelf.write(scene(1));
  await vi.waitFor(() => expect(IDBObjectStore.prototype.get).toHaveBeenCalled());
  expect(await raw.entries()).toEqual([]);

  window.dispatchEvent(new Event("pageshow"));
  expect(await written).toBe(true);
  expect(tab.notices).toEqual([]);
});

test("deleting a slot lets through what was waiting for room", async () => {
  const tab = await openTab();
  await tab.addSlot("Cove", captureOf(1));
  const makeRoom = fillStorage();
  await tab.freeShelf.write(scene(2));
  makeRoom();

  await tab.deleteSlot((await tab.listSlots("free"))[0]);

  expect(await (await openTab()).freeShelf.read()).toMatchObject(scene(2));
});

test("with storage full, a damaged save stays where it is", async () => {
  await raw.set("scene/free", "scribble");
  fillStorage();
  const tab = await openTab();
  await tab.freeShelf.read();
  await tab.freeShelf.write(scene(1));
  expect(await raw.entries()).toEqual([["scene/free", "scribble"]]);
});
