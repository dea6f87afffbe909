// The only file that touches IndexedDB. Each function rejects if storage is denied or full.
import { createStore, promisifyRequest, type UseStore } from "idb-keyval";

const connect = (): UseStore => createStore("foreshore", "saves");
let connection = connect();
/** There is only one transaction at a time. */
let latest: IDBTransaction | undefined;
/** Settled unless the page has been left. */
let presence: Promise<unknown> | undefined;

/** New values by key; undefined deletes. */
export type Changes = Map<string, unknown>;

/**
 * Safari freezes a page that is left, for its Back button. A transaction frozen with it would block
 * every later page's, so it is given up, and tried again if the page comes back.
 */
export function releaseOnLeaving(): void {
  window.addEventListener("pagehide", () => {
    presence = new Promise((resolve) =>
      window.addEventListener("pageshow", resolve, { once: true }),
    );
    try {
      latest?.abort();
    } catch {
      // It had ended, or was committing and needs no more of this page.
    }
  });
}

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
    store.transaction.commit();
    await endOf(store.transaction);
  });
}

/** iOS cuts the connection of a page in the background, and does not always tell it. */
async function transact<Result>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Promise<Result>,
): Promise<Result> {
  const attempt = async (): Promise<Result> => {
    await presence;
    return connection(mode, (store) => {
      latest = store.transaction;
      return work(store);
    });
  };
  try {
    return await attempt();
  } catch (error) {
    if (isQuotaError(error)) {
      throw error;
    }
    connection = connect();
    return attempt();
  }
}

/** Not `promisifyRequest`: when Safari is full, that rejects before the transaction says why. */
function endOf(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}
