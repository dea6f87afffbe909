// The sandboxes' named scenes.
import { checksum } from "./envelope.ts";
import { keyOf, randomName, slotPrefix } from "./keys.ts";
import { askToPersist } from "./persistence.ts";
import type { SaveOf } from "./schema.ts";
import type { Scene } from "./shelves.ts";
import { deleteSave, readSaves, writeSaves } from "./store.ts";

export type Slot = SaveOf<"slot">;
export type Sandbox = Scene["spec"]["mode"];

/** A scene with its picture, as a PNG. */
export interface Capture {
  scene: Scene;
  thumbnail: Blob;
}

/** A sandbox's slots, the latest first. */
export async function listSlots(sandbox: Sandbox): Promise<Slot[]> {
  const slots = (await readSaves(slotPrefix)).filter((save) => save.kind === "slot");
  return slots
    .filter((slot) => slot.spec.mode === sandbox)
    .sort((one, other) => other.savedAt - one.savedAt);
}

/** Says whether the new slot reached the browser's storage. */
export async function addSlot(name: string, capture: Capture): Promise<boolean> {
  askToPersist();
  return writeSaves(await makeSlot(randomName(), name, capture));
}

/** Keeps the scene that a slot is about to replace. Each sandbox has one slot for this. */
export async function keepOutgoingScene(capture: Capture): Promise<void> {
  const sandbox = capture.scene.spec.mode;
  const outgoing = checksum(capture.scene.bytes);
  if ((await listSlots(sandbox)).every((slot) => checksum(slot.bytes) !== outgoing)) {
    await writeSaves(await makeSlot(`outgoing-${sandbox}`, "Where you left off", capture));
  }
}

export function deleteSlot(slot: Slot): Promise<void> {
  return deleteSave(keyOf(slot));
}

async function makeSlot(id: string, name: string, capture: Capture): Promise<Slot> {
  const { spec, bytes } = capture.scene;
  const thumbnail = new Uint8Array(await capture.thumbnail.arrayBuffer());
  return { kind: "slot", id, name, spec, bytes, thumbnail, savedAt: Date.now() };
}
