// Lighthouse's mobile audit: a slow 4G line, and the page's processor slowed four times.
import lighthouse, { type RunnerResult } from "lighthouse";
import puppeteer from "puppeteer-core";
import type { Table } from "../../bench/report.ts";
import { findChromium, quietChromium } from "../../setup/chromium.ts";
import { CommandError } from "../../setup/process.ts";
import { chromium, useSystem } from "../../setup/system.ts";
import { withHost } from "../host.ts";
import { outermost, pageEvents } from "../trace.ts";

const categories = ["performance", "accessibility", "best-practices"];
const timings = ["largest-contentful-paint", "total-blocking-time"];

/** Lighthouse's own numbers: a task blocks for as long as it outlasts 50 ms, once slowed. */
const SLOWDOWN = 4;
const LONG_TASK_MILLISECONDS = 50;
const AUDITS_A_VISIT = 3;

interface Visit {
  name: string;
  address: string;
  draws: boolean;
}

const visits: Visit[] = [
  { name: "Home", address: "#/", draws: true },
  { name: "Home, draws left out", address: "#/", draws: false },
  { name: "Daily sea, draws left out", address: "#/daily", draws: false },
  { name: "Home, Canvas2D", address: "?renderer=canvas2d#/", draws: true },
];

export async function measure(): Promise<Table[]> {
  await useSystem(chromium);
  const rows = [
    [
      ...["Page", "Performance", "Accessibility", "Best practices"],
      ...["Largest paint, ms", "Blocking, ms", "Blocking by thread time, ms"],
    ],
  ];
  for (const visit of visits) {
    const audits: number[][] = [];
    while (audits.length < AUDITS_A_VISIT) {
      audits.push(figuresOf(await withHost((url) => audit(url, visit))));
    }
    audits.sort(([first = 0], [second = 0]) => first - second);
    const middle = audits[AUDITS_A_VISIT >> 1] ?? [];
    rows.push([visit.name, ...middle.map((figure) => figure.toFixed(0))]);
  }
  return [{ caption: `Lighthouse's mobile scores, the middle of ${AUDITS_A_VISIT} audits`, rows }];
}

async function audit(site: string, { name, address, draws }: Visit): Promise<RunnerResult> {
  // Chromium's sandbox does not start as root.
  const args = [...quietChromium, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  const browser = await puppeteer.launch({ executablePath: findChromium(), args });
  const page = await browser.newPage();
  if (!draws) {
    await page.evaluateOnNewDocument(leaveOutDraws);
  }
  const flags = { onlyCategories: categories, disableFullPageScreenshot: true };
  const run = await lighthouse(site + address, flags, undefined, page).finally(() =>
    browser.close(),
  );
  if (!run || run.lhr.runtimeError) {
    throw new CommandError(`Lighthouse could not audit ${name}. ${run?.lhr.runtimeError?.message}`);
  }
  return run;
}

function leaveOutDraws(): void {
  const drawArrays = Function.prototype;
  Object.assign(WebGL2RenderingContext.prototype, { drawArrays, drawArraysInstanced: drawArrays });
}

function figuresOf({ lhr, artifacts }: RunnerResult): number[] {
  const scores = categories.map((name) => 100 * (lhr.categories[name]?.score ?? Number.NaN));
  const milliseconds = timings.map((name) => lhr.audits[name]?.numericValue ?? Number.NaN);
  const tasks = outermost(pageEvents(artifacts.Trace.traceEvents), ["RunTask"]);
  const blocking = tasks
    .map(({ tdur = 0 }) => Math.max(0, (SLOWDOWN * tdur) / 1000 - LONG_TASK_MILLISECONDS))
    .reduce((sum, each) => sum + each, 0);
  return [...scores, ...milliseconds, blocking];
}
