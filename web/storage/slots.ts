// The sandboxes' named scenes.
import { keyOf, randomName, slotPrefix } from "./keys.ts";
import { askToPersist } from "./persistence.ts";
import type { SaveOf } from "./schema.ts";
import type { Scene } from "./shelves.ts";
import { deleteSave, readSaves, writeSaves } from "./store.ts";

export type Slot = SaveOf<"slot">;
export type Sandbox = Scene["spec"]["mode"];

/** A sandbox's slots, the latest first. */
export async function listSlots(sandbox: Sandbox): Promise<Slot[]> {
  const slots = (await readSaves(slotPrefix)).filter((save) => save.kind === "slot");
  return slots
    .filter((slot) => slot.spec.mode === sandbox)
    .sort((one, other) => other.savedAt - one.savedAt);
}

/** Says whether the new slot reached the browser's storage. The thumbnail is a PNG. */
export async function addSlot(name: string, scene: Scene, thumbnail: Blob): Promise<boolean> {
  askToPersist();
  return writeSaves({
    kind: "slot",
    id: randomName(),
    name,
    spec: scene.spec,
    bytes: scene.bytes,
    thumbnail: new Uint8Array(await thumbnail.arrayBuffer()),
    savedAt: Date.now(),
  });
}

export function deleteSlot(slot: Slot): Promise<void> {
  return deleteSave(keyOf(slot));
}
