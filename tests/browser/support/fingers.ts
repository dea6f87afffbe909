// Playwright's own touchscreen can only tap, so fingers go through the DevTools protocol.
import type { CDPSession, Page } from "@playwright/test";

export interface Pixel {
  x: number;
  y: number;
}

export class Fingers {
  private devtools: Promise<CDPSession> | undefined;

  constructor(private readonly page: Page) {}

  down(...pixels: Pixel[]) {
    return this.send("touchStart", pixels);
  }

  move(...pixels: Pixel[]) {
    return this.send("touchMove", pixels);
  }

  up() {
    return this.send("touchEnd", []);
  }

  /** As when the system takes the touch for a gesture of its own. */
  cancel() {
    return this.send("touchCancel", []);
  }

  /** Puts a finger on each of `from`, slides each to its place in `to`, and lifts them all. */
  async slide(from: Pixel[], to: Pixel[], moves = 5) {
    await this.down(...from);
    for (let move = 1; move <= moves; move++) {
      await this.move(...from.map((start, finger) => between(start, to[finger], move / moves)));
    }
    await this.up();
  }

  private async send(type, pixels: Pixel[]) {
    this.devtools ??= this.page.context().newCDPSession(this.page);
    const touchPoints = pixels.map(({ x, y }, id) => ({ x, y, id }));
    await (await this.devtools).send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}

export function between(from: Pixel, to: Pixel, share: number): Pixel {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
