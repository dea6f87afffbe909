// The only file that touches IndexedDB. Each function rejects if storage is denied or full.
import { createStore, promisifyRequest, type UseStore } from "idb-keyval";

const connect = (): UseStore => createStore("foreshore", "saves");
let connection = connect();

/** New values by key; undefined deletes. */
export type Changes = Map<string, unknown>;

export function isQuotaError(error: unknown): boolean {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

export function readEntry(key: string): Promise<unknown> {
  return transact("readonly", (store) => promisifyRequest(store.get(key)));
}

export function readEntries(prefix: string): Promise<[string, unknown][]> {
  return transact("readonly", async (store) => {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [keys, values] = await Promise.all([
      promisifyRequest(store.getAllKeys(range)),
      promisifyRequest(store.getAll(range)),
    ]);
    return keys.map((key, index): [string, unknown] => [String(key), values[index]]);
  });
}

/** Reads a key and applies what `decide` makes of it in one transaction, so no tab comes between. */
export function changeEntry(key: string, decide: (stored: unknown) => Changes): Promise<void> {
  return transact("readwrite", async (store) => {
    const changes = decide(await promisifyRequest(store.get(key)));
    for (const [changedKey, value] of changes) {
      if (value === undefined) {
        store.delete(changedKey);
      } else {
        store.put(value, changedKey);
      }
    }
    await endOf(store.transaction);
  });
}

/** iOS cuts the connection of a page in the background, and does not always tell it. */
async function transact<Result>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Promise<Result>,
): Promise<Result> {
  try {
    return await connection(mode, work);
  } catch (error) {
    if (isQuotaError(error)) {
      throw error;
    }
    connection = connect();
    return connection(mode, work);
  }
}

/** Not `promisifyRequest`: when Safari is full, that rejects before the transaction says why. */
function endOf(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}
