import { type Browser, chromium as playwrightChromium } from "@playwright/test";
import { findChromium, quietChromium } from "./chromium.ts";
import { chromium, useSystem } from "./system.ts";

/** Starts a headless Chromium, installing it first if need be. */
export async function launchChromium(...flags: string[]): Promise<Browser> {
  await useSystem(chromium);
  return playwrightChromium.launch({
    executablePath: findChromium(),
    args: [...quietChromium, ...flags],
  });
}
