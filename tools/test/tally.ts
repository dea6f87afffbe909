import type { Outcome } from "./jobs.ts";

export interface Tally {
  passed: number;
  failed: number;
  skipped: number;
}

/** Counts the tests in a JUnit report, which GoogleTest, Vitest and Playwright all write. */
export function tallyReport(xml: string): Tally {
  const cases = xml.split("<testcase ").slice(1);
  const failures = cases.filter((text) => /<(failure|error)\b/.test(text));
  const skips = cases.filter(
    (text) => !failures.includes(text) && /<skipped\b|"notrun"/.test(text),
  );
  return {
    passed: cases.length - failures.length - skips.length,
    failed: failures.length,
    skipped: skips.length,
  };
}

/** A job with no report, such as a linter, counts as one test. */
export function tallyJob(outcome: Outcome, report?: string): Tally {
  const hasPassed = outcome === "passed";
  const tally =
    report === undefined
      ? { passed: Number(hasPassed), failed: 0, skipped: 0 }
      : tallyReport(report);
  // A suite that crashed, or found no test, has failed even though its report names no failure.
  const isSound = hasPassed && tally.passed > 0;
  return isSound ? tally : { ...tally, failed: Math.max(tally.failed, 1) };
}

export function addTallies(tallies: Tally[]): Tally {
  const sum = (key: keyof Tally): number => tallies.reduce((all, tally) => all + tally[key], 0);
  return { passed: sum("passed"), failed: sum("failed"), skipped: sum("skipped") };
}

export function describeTally({ passed, failed, skipped }: Tally): string {
  return `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`;
}
