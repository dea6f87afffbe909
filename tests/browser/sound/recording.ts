// Records scripts in a blank page, and measures what comes out.

import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { build } from "vite";
import type { Frame } from "./studio.ts";

export const FRAME_RATE = 20;
const SAMPLE_RATE = 44100;

let bundle: Promise<string> | undefined;

async function bundleStudio() {
  const entry = fileURLToPath(new URL("studio.ts", import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, lib: { entry, name: "studio", formats: ["iife"] } },
  });
  return output[0].code;
}

export async function openStudio(page: Page) {
  bundle ??= bundleStudio();
  await page.addScriptTag({ content: await bundle });
}

/** Frames for a span of seconds, each made from the time since the span began. */
export function lasting(seconds: number, frameAt: (time: number) => Frame = () => ({})): Frame[] {
  const length = Math.round(seconds * FRAME_RATE);
  return Array.from({ length }, (_, index) => frameAt(index / FRAME_RATE));
}

export async function record(page: Page, frames: Frame[]): Promise<Recording> {
  const script = JSON.stringify({ frames, frameRate: FRAME_RATE, sampleRate: SAMPLE_RATE });
  const encoded = await page.evaluate((json) => studio.render(JSON.parse(json)), script);
  const [left, right] = encoded.map(decode);
  return new Recording(left, right);
}

function decode(base64: string) {
  return new Float32Array(new Uint8Array(Buffer.from(base64, "base64")).buffer);
}

export class Recording {
  readonly mono: Float32Array;

  constructor(
    private readonly left: Float32Array,
    private readonly right: Float32Array,
  ) {
    this.mono = left.map((sample, index) => (sample + right[index]) / 2);
  }

  between(from: number, to: number) {
    const cut = (samples: Float32Array) => samples.subarray(from * SAMPLE_RATE, to * SAMPLE_RATE);
    return new Recording(cut(this.left), cut(this.right));
  }

  /** Roughly what a small speaker keeps: two poles of high-pass at 400 Hz. */
  onSmallSpeaker() {
    return this.above(400);
  }

  above(hertz: number) {
    const twice = (samples: Float32Array) => highPass(highPass(samples, hertz), hertz);
    return new Recording(twice(this.left), twice(this.right));
  }

  /** Root mean square, in decibels from full scale. */
  loudness() {
    return 10 * Math.log10(dot(this.mono, this.mono) / this.mono.length);
  }

  peak() {
    const larger = (peak: number, sample: number) => Math.max(peak, Math.abs(sample));
    return this.right.reduce(larger, this.left.reduce(larger, 0));
  }

  /** The best correlation, from 0 to 1, of the first half second with any later one. */
  repetition() {
    const thinning = 10;
    const samples = this.mono.filter((_, index) => index % thinning === 0);
    const length = SAMPLE_RATE / thinning / 2;
    const opening = samples.subarray(0, length);
    let best = 0;
    for (let start = length; start + length < samples.length; start++) {
      const later = samples.subarray(start, start + length);
      best = Math.max(best, dot(opening, later) / Math.sqrt(dot(later, later)));
    }
    return best / Math.sqrt(dot(opening, opening));
  }

  /** The pitch of a tone with as many zero crossings, in hertz. */
  brightness() {
    const crossings = this.mono.filter((sample, index) => sample * this.mono[index - 1] < 0);
    return (crossings.length * SAMPLE_RATE) / this.mono.length / 2;
  }
}

function dot(first: Float32Array, second: Float32Array) {
  let sum = 0;
  for (let index = 0; index < first.length; index++) {
    sum += first[index] * second[index];
  }
  return sum;
}

function highPass(samples: Float32Array, hertz: number) {
  const keep = 1 / (1 + (2 * Math.PI * hertz) / SAMPLE_RATE);
  let output = 0;
  return samples.map((sample, index) => {
    output = keep * (output + sample - samples[Math.max(0, index - 1)]);
    return output;
  });
}
