// What drawing costs the page while a wave breaks, with the page's processor slowed four times.
import type { Browser, CDPSession, Page } from "@playwright/test";
import type { Table } from "../../bench/report.ts";
import { Director, phone } from "../../pictures/director.ts";
import { launchChromium } from "../../setup/launch.ts";
import { withHost } from "../host.ts";
import { outermost, pageEvents, type TraceEvent, totalOf } from "../trace.ts";

const SLOWDOWN = 4;
const RUNS = [
  { renderer: "webgl2", slowdown: 1 },
  { renderer: "webgl2", slowdown: SLOWDOWN },
  { renderer: "canvas2d", slowdown: SLOWDOWN },
];
/** The seconds of a daily sea's first wave that are measured, and those that come before. */
const SURF_SECONDS = 6;
const DRAWBACK_SECONDS = 3;
/** Enough for the engine to optimise the script, and for the quality to settle. */
const WARM_UP_FRAMES = 200;

/** The trace's names for the script that a frame, a message or a timer runs. */
const SCRIPT_EVENTS = ["FunctionCall", "RunMicrotasks"];

interface Tally {
  pictures: number;
  drawCalls: number;
}

declare const tally: Tally;
declare const foreshore: {
  session: { status: { step: number }; drawing: { listen(listener: () => void): void } };
};

export async function measure(): Promise<Table[]> {
  const browser = await launchChromium();
  const heading = ["Renderer", "Slowed", "Script, median ms", "Script, 95th percentile ms"];
  const rows = [[...heading, "Draw calls", "Frames a second", "Frames a second of thread time"]];
  for (const { renderer, slowdown } of RUNS) {
    const address = `?stats=1&renderer=${renderer}#/daily/2026-01-01`;
    const figures = await withHost((url) => figuresOf(browser, url + address, slowdown));
    rows.push([renderer, `${slowdown}x`, ...figures]);
  }
  await browser.close();
  const caption = `A frame of a wave at ${phone.width}x${phone.height}`;
  return [{ caption, rows }];
}

async function figuresOf(browser: Browser, address: string, slowdown: number): Promise<string[]> {
  const director = await Director.open(browser, address, phone);
  const { page } = director;
  const devtools = await warmUp(director, slowdown);
  await browser.startTracing(page, { categories: ["devtools.timeline", "v8.execute", "toplevel"] });
  const started = performance.now();
  const { pictures, drawCalls } = await watchSurf(director);
  const seconds = (performance.now() - started) / 1000;
  const events = pageEvents(JSON.parse(String(await browser.stopTracing())).traceEvents);
  await devtools.detach();
  await page.close();

  const script = scriptByFrame(events).sort((first, second) => first - second);
  const busy = totalOf(outermost(events, ["ThreadControllerImpl::RunTask"])) / 1000;
  const rates = [seconds, busy].map((time) => (pictures / time).toFixed(0));
  return [
    ...[0.5, 0.95].map((share) => (script[Math.floor(share * script.length)] ?? 0).toFixed(1)),
    ...(drawCalls > 0 ? [(drawCalls / pictures).toFixed(0), "", ""] : ["", ...rates]),
  ];
}

async function warmUp(director: Director, slowdown: number): Promise<CDPSession> {
  const { page } = director;
  await director.start();
  await director.command({ kind: "callWave" });
  await director.wait(DRAWBACK_SECONDS);
  await director.setDrawing(true);
  await keepTally(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.waitForFunction((frames) => tally.pictures > frames, WARM_UP_FRAMES, { timeout: 0 });
  return devtools;
}

function keepTally(page: Page): Promise<void> {
  return page.evaluate(() => {
    Object.assign(window, { tally: { pictures: 0, drawCalls: 0 } });
    foreshore.session.drawing.listen(() => tally.pictures++);
    // WebGL's draws are counted, and neither made nor shown: a software GPU would take the core.
    const canvas = document.querySelector<HTMLElement>("canvas[data-renderer=webgl2]");
    canvas?.style.setProperty("display", "none");
    const gl = WebGL2RenderingContext.prototype as unknown as Record<string, () => void>;
    for (const name of Object.keys(gl).filter((key) => /^draw(Arrays|Elements)/.test(key))) {
      gl[name] = () => tally.drawCalls++;
    }
  });
}

async function watchSurf(director: Director): Promise<Tally> {
  const { page } = director;
  const end = (await director.status()).step + 60 * SURF_SECONDS;
  await page.evaluate(() => Object.assign(tally, { pictures: 0, drawCalls: 0 }));
  await director.setSpeed(1);
  const waiting = { timeout: 0, polling: 500 };
  await page.waitForFunction((step) => foreshore.session.status.step >= step, end, waiting);
  return page.evaluate(() => tally);
}

/** All the script from one of the display's frames to the next: drawing, messages and controls. */
function scriptByFrame(events: TraceEvent[]): number[] {
  const script = outermost(events, SCRIPT_EVENTS);
  const ends = events.filter(({ name }) => name === "PrePaint").map(({ ts }) => ts);
  return ends
    .slice(1)
    .map((end, index) => totalOf(script.filter(({ ts }) => ts >= (ends[index] ?? 0) && ts < end)));
}
