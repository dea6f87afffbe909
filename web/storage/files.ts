// Export and import. A file holds any number of saves, each in its own frame, inside one more frame.
import * as v from "valibot";
import { type Fault, isForeign, type Opened, seal, signatureBytes, unseal } from "./envelope.ts";
import { refreshRecords } from "./records.ts";
import { bytes, openSave, type Save } from "./schema.ts";
import { readAside, readSaves, writeSaves } from "./store.ts";

/** Room for some hundred of the largest islands. */
export const largestFileMegabytes = 256;

export type FileFault = Fault | "empty" | "tooLarge" | "unreadable";

/** `isStored` is false where the browser would not keep them, and they last only for this visit. */
export type Imported = { saves: Save[]; isStored: boolean } | { fault: FileFault };

const fileContent = v.object({ saves: v.array(bytes) });

export function exportSaves(saves: Save[]): Blob {
  return asFile({ saves: saves.map((save) => seal(save)) });
}

/** What was kept aside goes too, so that it can be rescued by hand. An import passes over it. */
export async function exportEverything(): Promise<Blob> {
  const saves = (await readSaves("")).map((save) => seal(save));
  return asFile({ saves, aside: Object.fromEntries(await readAside()) });
}

/** Merges a file's saves with the player's own. A file with any fault changes nothing. */
export async function importFile(file: Blob): Promise<Imported> {
  const opened = await readFile(file).catch(() => ({ fault: "unreadable" }) as const);
  if ("fault" in opened) {
    return opened;
  }
  const isStored = await writeSaves(...opened.value);
  await refreshRecords();
  return { saves: opened.value, isStored };
}

async function readFile(file: Blob): Promise<{ value: Save[] } | { fault: FileFault }> {
  if (file.size === 0) {
    return { fault: "empty" };
  }
  if (file.size > largestFileMegabytes * 2 ** 20) {
    return { fault: "tooLarge" };
  }
  // A video that was picked by mistake is turned down without being read into a phone's memory.
  const head = new Uint8Array(await file.slice(0, signatureBytes).arrayBuffer());
  return isForeign(head)
    ? { fault: "foreign" }
    : openFile(new Uint8Array(await file.arrayBuffer()));
}

export function openFile(file: Uint8Array): Opened<Save[]> {
  const opened = unseal(file);
  if ("fault" in opened) {
    return opened;
  }
  if (!v.is(fileContent, opened.value)) {
    return { fault: "damaged" };
  }
  const saves: Save[] = [];
  for (const save of opened.value.saves.map(openSave)) {
    if ("fault" in save) {
      return { fault: save.fault === "newer" ? "newer" : "damaged" };
    }
    saves.push(save.value);
  }
  return { value: saves };
}

function asFile(content: object): Blob {
  // With any more particular type, some browsers add an ending of their own to the file's name.
  return new Blob([seal(content)], { type: "application/octet-stream" });
}
