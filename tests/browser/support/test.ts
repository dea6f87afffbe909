import { test as base, expect } from "@playwright/test";
import { Game } from "./game.ts";

/** `errors` is what the page has thrown or logged. A test that expects some empties it. */
export const test = base.extend<{ errors: string[]; game: Game }>({
  errors: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(errors);
    expect(errors).toEqual([]);
  },
  game: async ({ page, errors: _watched }, use) => use(new Game(page)),
});

export { expect };
