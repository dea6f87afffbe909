// Settings, stars and daily results. They are small, so all are kept in memory and read at once.
import { releaseOnLeaving } from "./database.ts";
import { dayKey, keyOf, recordPrefix, settingsKey, starsKey } from "./keys.ts";
import { merge } from "./merge.ts";
import { askToPersist } from "./persistence.ts";
import type { DailyResult, Save, SaveOf, Settings } from "./schema.ts";
import { readSaves, restoreAside, writeSaves } from "./store.ts";

export type Day = SaveOf<"day">;

const defaultSettings: Settings = {
  muted: false,
  halfSpeed: false,
  reducedMotion: null,
  vibration: true,
  forecastShown: true,
};

const records = new Map<string, Save>();
const listeners = new Set<() => void>();

/** Call once, before the first read. It resolves even where storage is denied. */
export async function loadRecords(): Promise<void> {
  releaseOnLeaving();
  await restoreAside();
  await refreshRecords();
  // Another tab may have played meanwhile. Phones send only the first of these events.
  document.addEventListener("visibilitychange", refreshRecords);
  window.addEventListener("focus", refreshRecords);
}

export async function refreshRecords(): Promise<void> {
  remember(await readSaves(recordPrefix));
}

/** Calls back after any record changes. Returns the way to stop. */
export function subscribeToRecords(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function readSettings(): Settings {
  const save = records.get(settingsKey);
  return { ...defaultSettings, ...(save?.kind === "settings" ? save.chosen : {}) };
}

export function changeSettings(chosen: Partial<Settings>): void {
  record({ kind: "settings", chosen });
}

export function bestStars(level: number): number {
  const save = records.get(starsKey(level));
  return save?.kind === "stars" ? save.stars : 0;
}

/** Fewer stars than the level's best change nothing. */
export function recordStars(level: number, stars: number): void {
  record({ kind: "stars", level, stars });
  askToPersist();
}

/** Undefined until the date's first run has been started. */
export function readDay(date: string): Day | undefined {
  const save = records.get(dayKey(date));
  return save?.kind === "day" ? save : undefined;
}

/** Every date whose first run has been started, the latest first. */
export function listDays(): Day[] {
  const days = [...records.values()].filter((save) => save.kind === "day");
  return days.sort((one, other) => other.date.localeCompare(one.date));
}

/** Marks the date's first run as started. `today` is the player's local date. */
export function startDay(date: string, today: string): void {
  record({ kind: "day", date, late: date < today, result: null });
}

/** Records the date's result, unless it already has one. */
export function finishDay(date: string, result: DailyResult): void {
  record({ kind: "day", date, late: readDay(date)?.late ?? true, result });
  askToPersist();
}

function record(save: Save): void {
  remember([save]);
  void writeSaves(save);
}

function remember(saves: Save[]): void {
  for (const save of saves) {
    records.set(keyOf(save), merge(records.get(keyOf(save)), save).kept);
  }
  for (const listener of listeners) {
    listener();
  }
}
