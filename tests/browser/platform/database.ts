// The browser's database as it really is, behind the game's back.
import type { Page } from "@playwright/test";
import { openSave } from "../../../web/storage/schema.ts";

/** Runs in the page. Stores these entries, and gives all that there are. */
async function putAndList(entries: [string, Uint8Array][]) {
  const settled = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await settled(indexedDB.open("foreshore"));
  const store = database.transaction("saves", "readwrite").objectStore("saves");
  for (const [key, value] of entries) {
    store.put(value, key);
  }
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(settled));
  await new Promise((resolve) => store.transaction.addEventListener("complete", resolve));
  database.close();
  return keys.map((key, index) => [key, values[index]]);
}

export async function plant(page: Page, entries: Record<string, Uint8Array>) {
  await page.evaluate(putAndList, Object.entries(entries));
}

export async function readDatabase(page: Page): Promise<Record<string, Uint8Array>> {
  return Object.fromEntries(await page.evaluate(putAndList, []));
}

export async function storedSave(page: Page, key: string) {
  return openSave((await readDatabase(page))[key]).value;
}
