// Checks what was stored. A save that cannot be read is moved aside whole, and never written over.
import type { Changes } from "./database.ts";
import type { Fault } from "./envelope.ts";
import { asidePrefix, randomName } from "./keys.ts";
import { raiseNotice } from "./notices.ts";
import { openSave, type Save } from "./schema.ts";

export function openIfSound(stored: unknown): Save | undefined {
  const opened = openSave(stored);
  return "value" in opened ? opened.value : undefined;
}

/** Adds to `changes` the move of what is stored under a key, and tells the player. */
export function moveAside(key: string, stored: unknown, fault: Fault, changes: Changes): void {
  const reason = fault === "newer" ? "newer" : "damaged";
  changes.set(`${asidePrefix}${reason}/${key}/${randomName()}`, stored);
  changes.set(key, undefined);
  raiseNotice(reason);
}

/** The save under a key, if it is sound. If it is not, `changes` gains its move aside. */
export function openOrMoveAside(key: string, stored: unknown, changes: Changes): Save | undefined {
  if (stored === undefined) {
    return undefined;
  }
  const opened = openSave(stored);
  if ("value" in opened) {
    return opened.value;
  }
  moveAside(key, stored, opened.fault, changes);
  return undefined;
}
