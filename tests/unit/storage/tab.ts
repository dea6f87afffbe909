import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { createStore, entries, get, set } from "idb-keyval";
import { afterEach, beforeEach, vi } from "vitest";

beforeEach(() => {
  useNewBrowser();
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("window", new EventTarget());
});

afterEach(() => {
  vi.restoreAllMocks();
});

export function useNewBrowser() {
  vi.stubGlobal("indexedDB", new IDBFactory());
}

/** A fresh copy of the storage modules over the same database, as a new tab would have. */
export async function openTab() {
  vi.resetModules();
  const tab = {
    ...(await import("../../../web/storage/files.ts")),
    ...(await import("../../../web/storage/notices.ts")),
    ...(await import("../../../web/storage/records.ts")),
    ...(await import("../../../web/storage/shelves.ts")),
    ...(await import("../../../web/storage/slots.ts")),
    ...(await import("../../../web/storage/store.ts")),
    ...(await import("../../../web/storage/streak.ts")),
    notices: [],
  };
  tab.subscribeToNotices((notice) => tab.notices.push(notice.kind));
  await tab.loadRecords();
  return tab;
}

/** The database as it really is, behind the game's back. */
export const raw = {
  get: (key) => get(key, createStore("foreshore", "saves")),
  set: (key, value) => set(key, value, createStore("foreshore", "saves")),
  entries: () => entries(createStore("foreshore", "saves")),
};

/** Refuses values longer than this, as a full disk does. Returns the way to make room again. */
export function fillStorage(roomInBytes = 0) {
  const put = IDBObjectStore.prototype.put;
  const spy = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (value, key) {
    if (value.length > roomInBytes) {
      throw new DOMException("No room", "QuotaExceededError");
    }
    return put.call(this, value, key);
  });
  return () => spy.mockRestore();
}

export const freeSpec = { mode: "free", seed: 7, size: 96, rules: "coast" };
export const marks = { practice: false, halfSpeed: false };

export function scene(...bytes) {
  return { spec: freeSpec, bytes: Uint8Array.from(bytes) };
}

export function captureOf(...bytes) {
  return { scene: scene(...bytes), thumbnail: new Blob([Uint8Array.of(9, 9)]) };
}

export function resultOf(...litByWave) {
  return { litByWave, wavesSurvivedByHut: [1], sandLeft: 2.5, halfSpeed: false, replayCode: "x" };
}
