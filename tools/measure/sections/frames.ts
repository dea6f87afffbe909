// What drawing costs the page while a wave breaks, with the page's processor slowed four times.
import type { Browser, CDPSession, Page } from "@playwright/test";
import type { Table } from "../../bench/report.ts";
import { Director, phone } from "../../pictures/director.ts";
import { launchChromium } from "../../setup/launch.ts";
import { withHost } from "../host.ts";

const SLOWDOWN = 4;
/** The seconds of a daily sea's first wave that are measured, and those that come before. */
const SURF_SECONDS = 6;
const DRAWBACK_SECONDS = 3;
/** Enough for the engine to optimise the script, and for the quality to settle. */
const WARM_UP_FRAMES = 200;

/** The trace's names for the script that a frame, a message or a timer runs. */
const SCRIPT_EVENTS = ["FunctionCall", "RunMicrotasks"];

interface TraceEvent {
  name: string;
  tid: number;
  /** Microseconds: when it began, and how long it took by the clock and by its thread's own time. */
  ts: number;
  dur?: number;
  tdur?: number;
}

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
  const heading = ["Renderer", "Script, median ms", "Script, 95th percentile ms", "Draw calls"];
  const rows = [[...heading, "Frames a second", "Frames a second of thread time"]];
  for (const renderer of ["webgl2", "canvas2d"]) {
    const address = `?stats=1&renderer=${renderer}#/daily/2026-01-01`;
    rows.push([renderer, ...(await withHost((url) => figuresOf(browser, url + address)))]);
  }
  await browser.close();
  const caption = `A frame of a wave at ${phone.width}x${phone.height}, slowed ${SLOWDOWN} times`;
  return [{ caption, rows }];
}

async function figuresOf(browser: Browser, address: string): Promise<string[]> {
  const director = await Director.open(browser, address, phone);
  const { page } = director;
  const devtools = await warmUp(director);
  await browser.startTracing(page, { categories: ["devtools.timeline", "v8.execute", "toplevel"] });
  const started = performance.now();
  const { pictures, drawCalls } = await watchSurf(director);
  const seconds = (performance.now() - started) / 1000;
  const events = pageEvents(await browser.stopTracing());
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

async function warmUp(director: Director): Promise<CDPSession> {
  const { page } = director;
  await director.start();
  await director.command({ kind: "callWave" });
  await director.wait(DRAWBACK_SECONDS);
  await director.setDrawing(true);
  await keepTally(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.waitForFunction((frames) => tally.pictures > frames, WARM_UP_FRAMES, { timeout: 0 });
  return devtools;
}

function keepTally(page: Page): Promise<void> {
  return page.evaluate(() => {
    Object.assign(window, { tally: { pictures: 0, drawCalls: 0 } });
    foreshore.session.drawing.listen(() => tally.pictures++);
    // The script is the same without pixels, and a software GPU would take the page's core for them.
    const context = document.querySelector("canvas")?.getContext("webgl2");
    context?.enable(context.RASTERIZER_DISCARD);
    const gl = WebGL2RenderingContext.prototype as unknown as Record<string, () => void>;
    for (const name of Object.keys(gl).filter((key) => /^draw(Arrays|Elements)/.test(key))) {
      gl[name] = new Proxy(gl[name] as () => void, {
        apply(draw, self, given) {
          tally.drawCalls++;
          Reflect.apply(draw, self, given);
        },
      });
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

/** The events of the thread that draws, in order. */
function pageEvents(trace: Buffer): TraceEvent[] {
  const events: TraceEvent[] = JSON.parse(trace.toString()).traceEvents;
  const thread = events.find(({ name }) => name === "FireAnimationFrame")?.tid;
  return events.filter(({ tid }) => tid === thread).sort((first, second) => first.ts - second.ts);
}

function outermost(events: TraceEvent[], names: string[]): TraceEvent[] {
  let end = 0;
  return events.filter(({ name, ts, dur = 0 }) => {
    const outer = names.includes(name) && ts >= end;
    end = outer ? ts + dur : end;
    return outer;
  });
}

/** Milliseconds of the thread's own time, which other programs do not lengthen. */
function totalOf(events: TraceEvent[]): number {
  return events.reduce((sum, { tdur = 0 }) => sum + tdur, 0) / 1000;
}

/** All the script from one of the display's frames to the next: drawing, messages and controls. */
function scriptByFrame(events: TraceEvent[]): number[] {
  const script = outermost(events, SCRIPT_EVENTS);
  const ends = events.filter(({ name }) => name === "PrePaint").map(({ ts }) => ts);
  return ends
    .slice(1)
    .map((end, index) => totalOf(script.filter(({ ts }) => ts >= (ends[index] ?? 0) && ts < end)));
}
