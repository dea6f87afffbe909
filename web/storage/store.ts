// Reads and writes saves. No trouble with storage is a rejection: what the browser will not store
// stays in memory, where reads still find it, and is offered again with each later write.

import { type Changes, changeEntry, isQuotaError, readEntries, readEntry } from "./database.ts";
import { seal } from "./envelope.ts";
import type * as Inspection from "./inspection.ts";
import { asidePrefix, keyOf } from "./keys.ts";
import { merge } from "./merge.ts";
import { raiseNotice } from "./notices.ts";
import type { Save } from "./schema.ts";

/** A first visit has no save to inspect, so the schemas are not in its download. */
const loadInspection = (): Promise<typeof Inspection> => import("./inspection.ts");

const unwritten = new Map<string, Save>();
let lastTurn: Promise<unknown> = Promise.resolve();

export async function readSave(key: string): Promise<Save | undefined> {
  const stored = await inTurn(() => readEntry(key));
  return withUnwritten(key, await openStored(key, stored));
}

/** Every sound save whose key starts so. */
export async function readSaves(prefix: string): Promise<Save[]> {
  const stored = new Map(await inTurn(() => readEntries(prefix)));
  const keys = [...new Set([...stored.keys(), ...unwritten.keys()])].filter(
    (key) => key.startsWith(prefix) && !key.startsWith(asidePrefix),
  );
  const saves = keys.map(async (key) => withUnwritten(key, await openStored(key, stored.get(key))));
  return (await Promise.all(saves)).filter((save) => save !== undefined);
}

/** Merges these saves into the stored ones, and says whether the browser took them all. */
export async function writeSaves(...saves: Save[]): Promise<boolean> {
  const stored = await inTurn(async () => {
    saves.forEach(hold);
    // One transaction each, so that a scene too large to fit does not hold back the stars.
    for (const [key, waiting] of unwritten) {
      await flush(key, waiting).catch(reportFailure);
    }
    return saves.every((save) => !unwritten.has(keyOf(save)));
  });
  return stored === true;
}

export async function deleteSave(key: string): Promise<void> {
  await takeOut(key, (stored, changes, { openOrMoveAside }) => {
    openOrMoveAside(key, stored, changes);
    changes.set(key, undefined);
  });
  // The room that this made may be what other saves were waiting for.
  await writeSaves();
}

/** For a save whose frame is sound, but whose world the simulation would not open. */
export function setSaveAside(key: string): Promise<void> {
  return takeOut(key, (stored, changes, { moveAside }) => {
    if (stored !== undefined) {
      moveAside(key, stored, "damaged", changes);
    }
  });
}

/** What has been kept aside, as it was found. */
export async function readAside(): Promise<[string, unknown][]> {
  return (await inTurn(() => readEntries(asidePrefix))) ?? [];
}

/** Takes back the saves that an older version of the game, in another tab, found too new. */
export async function restoreAside(): Promise<void> {
  for (const [key, stored] of (await inTurn(() => readEntries(`${asidePrefix}newer/`))) ?? []) {
    const save = (await loadInspection()).openIfSound(stored);
    if (save && (await writeSaves(save))) {
      await deleteSave(key);
    }
  }
}

/** Resolves once every write asked for so far has ended, and says whether all were stored. */
export async function finishWriting(): Promise<boolean> {
  await lastTurn;
  return unwritten.size === 0;
}

function hold(save: Save): void {
  const { kept, displaced } = merge(unwritten.get(keyOf(save)), save);
  unwritten.set(keyOf(kept), kept);
  if (displaced) {
    hold(displaced);
  }
}

function withUnwritten(key: string, stored: Save | undefined): Save | undefined {
  const waiting = unwritten.get(key);
  return waiting ? merge(stored, waiting).kept : stored;
}

async function flush(key: string, waiting: Save): Promise<void> {
  await edit(key, (stored, changes, { openOrMoveAside }) => {
    const { kept, displaced } = merge(openOrMoveAside(key, stored, changes), waiting);
    changes.set(key, seal(kept));
    if (displaced) {
      changes.set(keyOf(displaced), seal(displaced));
      raiseNotice("displaced");
    }
  });
  unwritten.delete(key);
}

async function openStored(key: string, stored: unknown): Promise<Save | undefined> {
  if (stored === undefined) {
    return undefined;
  }
  const { openIfSound, openOrMoveAside } = await loadInspection();
  const save = openIfSound(stored);
  if (!save) {
    // Looked at afresh inside the transaction, since another tab may have dealt with it already.
    await inTurn(() => edit(key, (latest, changes) => openOrMoveAside(key, latest, changes)));
  }
  return save;
}

type Edit = (stored: unknown, changes: Changes, inspection: typeof Inspection) => void;

function takeOut(key: string, decide: Edit): Promise<void> {
  return inTurn(() => {
    unwritten.delete(key);
    return edit(key, decide);
  });
}

async function edit(key: string, decide: Edit): Promise<void> {
  // A transaction ends if it is kept waiting, so this comes first.
  const inspection = await loadInspection();
  return changeEntry(key, (stored) => {
    const changes: Changes = new Map();
    decide(stored, changes, inspection);
    return changes;
  });
}

/** Runs database work after all that was asked for before it. */
function inTurn<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  const turn = lastTurn.then(work).catch(reportFailure);
  lastTurn = turn;
  return turn;
}

function reportFailure(error: unknown): undefined {
  raiseNotice(isQuotaError(error) ? "full" : "denied");
}
