// Lighthouse's mobile audit: a slow 4G line, and the page's processor slowed four times.
import lighthouse, { type Result } from "lighthouse";
import puppeteer from "puppeteer-core";
import type { Table } from "../../bench/report.ts";
import { findChromium, quietChromium } from "../../setup/chromium.ts";
import { CommandError } from "../../setup/process.ts";
import { chromium, useSystem } from "../../setup/system.ts";
import { withHost } from "../host.ts";

const categories = ["performance", "accessibility", "best-practices"];
const timings = ["first-contentful-paint", "largest-contentful-paint", "total-blocking-time"];

const visits: [name: string, address: string][] = [
  ["Home, WebGL2", "#/"],
  ["Home, Canvas2D", "?renderer=canvas2d#/"],
  ["Daily sea, WebGL2", "#/daily"],
];

export async function measure(): Promise<Table[]> {
  await useSystem(chromium);
  const rows = [
    [
      ...["Page", "Performance", "Accessibility", "Best practices"],
      ...["First paint, ms", "Largest paint, ms", "Blocking, ms"],
    ],
  ];
  for (const [name, address] of visits) {
    rows.push([name, ...figuresOf(await withHost((url) => audit(url + address)))]);
  }
  return [{ caption: "Lighthouse's mobile scores, out of 100", rows }];
}

async function audit(url: string): Promise<Result> {
  // Chromium's sandbox does not start as root.
  const args = [...quietChromium, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  const browser = await puppeteer.launch({ executablePath: findChromium(), args });
  const port = Number(new URL(browser.wsEndpoint()).port);
  const run = await lighthouse(url, {
    port,
    onlyCategories: categories,
    disableFullPageScreenshot: true,
  }).finally(() => browser.close());
  if (!run || run.lhr.runtimeError) {
    throw new CommandError(`Lighthouse could not audit ${url}. ${run?.lhr.runtimeError?.message}`);
  }
  return run.lhr;
}

function figuresOf(result: Result): string[] {
  const scores = categories.map((name) => 100 * (result.categories[name]?.score ?? Number.NaN));
  const milliseconds = timings.map((name) => result.audits[name]?.numericValue ?? Number.NaN);
  return [...scores, ...milliseconds].map((figure) => figure.toFixed(0));
}
