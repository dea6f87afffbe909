// The saves that hold a whole world: a run in progress, and each sandbox's scene.
import type { GameSpec } from "../protocol/game.ts";
import type { GrainsSpec } from "../protocol/grains.ts";
import type { RunMarks } from "../protocol/messages.ts";
import { randomName, runKey, sceneKey } from "./keys.ts";
import type { Revision, RunSpec, SaveOf } from "./schema.ts";
import { deleteSave, readSave, setSaveAside, writeSaves } from "./store.ts";

export type FreeSpec = Extract<GameSpec, { mode: "free" }>;

export interface Run {
  marks: RunMarks;
  /** How far it has got, which decides between two tabs that play the same run. */
  step: number;
  bytes: Uint8Array;
}

export interface Scene<Spec = FreeSpec | GrainsSpec> {
  spec: Spec;
  bytes: Uint8Array;
}

/** The place of one save. No method rejects; trouble is told through a notice. */
export interface Shelf<Content> {
  /** Read before writing: what is written next then counts as carrying on from this. */
  read(): Promise<Content | undefined>;
  /** Says whether it reached the browser's storage, and not only this tab's memory. */
  write(content: Content): Promise<boolean>;
  clear(): Promise<void>;
  /** For bytes that the worker would not open: keeps them aside and tells the player. */
  setAside(): Promise<void>;
}

/** Each level has a shelf, and each date has two: its first run and its practice. */
export function runShelf(spec: RunSpec, practice = false): Shelf<Run> {
  return shelf(runKey(spec, practice), ({ marks, step, bytes }, revision) => ({
    kind: "run",
    spec,
    marks: { ...marks, practice },
    step,
    bytes,
    revision,
  }));
}

export const freeShelf: Shelf<Scene<FreeSpec>> = sceneShelf("free");
export const grainsShelf: Shelf<Scene<GrainsSpec>> = sceneShelf("grains");
export const grainsManualShelf: Shelf<Scene<GrainsSpec>> = replacing(sceneShelf("grainsManual"));

function sceneShelf<Spec extends Scene["spec"]>(
  place: SaveOf<"scene">["place"],
): Shelf<Scene<Spec>> {
  return shelf(sceneKey(place), ({ spec, bytes }, revision) => ({
    kind: "scene",
    place,
    spec,
    bytes,
    savedAt: Date.now(),
    revision,
  }));
}

/** A player who saves by hand means to replace whatever was there. */
function replacing<Content>(inner: Shelf<Content>): Shelf<Content> {
  return { ...inner, write: (content) => inner.read().then(() => inner.write(content)) };
}

type WorldSave = SaveOf<"run" | "scene">;

/** This tab's latest revision under each key. */
const revisions = new Map<string, Revision>();

function shelf<Content>(
  key: string,
  toSave: (content: Content, revision: Revision) => WorldSave,
): Shelf<Content> {
  return {
    async read() {
      const save = (await readSave(key)) as (WorldSave & Content) | undefined;
      revisions.set(key, beginSitting(save?.revision));
      return save;
    },
    write: (content) => writeSaves(toSave(content, nextRevision(key))),
    clear: () => deleteSave(key),
    setAside: () => setSaveAside(key),
  };
}

function beginSitting(from?: Revision): Revision {
  const origin = from ? { sitting: from.sitting, number: from.number } : null;
  return { sitting: randomName(), number: 0, origin };
}

function nextRevision(key: string): Revision {
  const last = revisions.get(key) ?? beginSitting();
  const next = { ...last, number: last.number + 1 };
  revisions.set(key, next);
  return next;
}
