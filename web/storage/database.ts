// The only file that touches IndexedDB. Each function rejects if storage is denied or full.
import { createStore, promisifyRequest } from "idb-keyval";

const useStore = createStore("foreshore", "saves");

/** New values by key; undefined deletes. */
export type Changes = Map<string, unknown>;

export function readEntry(key: string): Promise<unknown> {
  return useStore("readonly", (store) => promisifyRequest(store.get(key)));
}

export function readEntries(prefix: string): Promise<[string, unknown][]> {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  return useStore("readonly", async (store) => {
    const [keys, values] = await Promise.all([
      promisifyRequest(store.getAllKeys(range)),
      promisifyRequest(store.getAll(range)),
    ]);
    return keys.map((key, index): [string, unknown] => [String(key), values[index]]);
  });
}

/** Reads a key and applies what `decide` makes of it in one transaction, so no tab comes between. */
export function changeEntry(key: string, decide: (stored: unknown) => Changes): Promise<void> {
  return useStore("readwrite", async (store) => {
    const changes = decide(await promisifyRequest(store.get(key)));
    for (const [changedKey, value] of changes) {
      if (value === undefined) {
        store.delete(changedKey);
      } else {
        store.put(value, changedKey);
      }
    }
    await promisifyRequest(store.transaction);
  });
}
