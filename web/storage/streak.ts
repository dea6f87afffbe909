import { readDay } from "./records.ts";

/** How many days running have had their sea played. Today's being still to play breaks nothing. */
export function countStreak(today: string): number {
  let date = counts(today) ? today : dayBefore(today);
  let streak = 0;
  for (; counts(date); date = dayBefore(date)) {
    streak++;
  }
  return streak;
}

function counts(date: string): boolean {
  return readDay(date)?.late === false;
}

/** Worked out in UTC, which has no daylight saving to slip on. */
function dayBefore(date: string): string {
  const day = new Date(date);
  day.setUTCDate(day.getUTCDate() - 1);
  return day.toISOString().slice(0, "YYYY-MM-DD".length);
}
