import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "./support/test.ts";

const screenSizes = [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
  { width: 1440, height: 900 },
  { width: 390, height: 844 },
];

// No transition is then caught halfway.
test.use({ reducedMotion: "reduce" });

/** Controls that are too small for a finger, or out of reach, and anything that scrolls sideways. */
function findLayoutFaults() {
  const top = document.querySelector("[aria-modal]") ?? document.body;
  const faults = [];
  for (const control of top.querySelectorAll("a, button, input:not([hidden]), textarea")) {
    control.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = control.getBoundingClientRect();
    const hit = document.elementFromPoint(left + width / 2, top + height / 2);
    const name = control.ariaLabel ?? control.textContent;
    // Its laid-out size, since a button that was just pressed is drawn a little smaller.
    if (Math.min(control.offsetWidth, control.offsetHeight) < 44) {
      faults.push(`${name} is ${control.offsetWidth} by ${control.offsetHeight}`);
    }
    if (!control.contains(hit) || left < 0 || left + width > innerWidth) {
      faults.push(`${name} is out of reach`);
    }
  }
  const scrollers = [document.body, ...document.querySelectorAll(".sheet-body, .card, .play")];
  const sideways = scrollers.filter((element) => element.scrollWidth > element.clientWidth);
  return [...faults, ...sideways.map((element) => `${element.className} scrolls sideways`)];
}

async function inspect(page, screen) {
  await test.step(screen, async () => {
    for (const size of screenSizes) {
      await page.setViewportSize(size);
      expect.soft(await page.evaluate(findLayoutFaults), `at ${size.width} wide`).toEqual([]);
    }
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
    expect.soft(found).toEqual([]);
  });
}

async function inspectSheet(game, opener, title) {
  await game.tap(opener);
  await expect(game.page.getByRole("dialog", { name: title })).toBeVisible();
  await inspect(game.page, title);
  await game.tap("Close");
}

test("home and the free island suit every screen and everyone", async ({ game, page }) => {
  await game.open("#/");
  await inspect(page, "home");
  await inspectSheet(game, "Settings", "Settings");
  await inspectSheet(game, "Islands", "Islands");

  await game.tap("Free island");
  await game.ready("free");
  await game.tap("Slice view");
  await inspect(page, "free island");
  await inspectSheet(game, "Island options", "Island");
  await game.tap("Island options");
  await inspectSheet(game, "Saved scenes", "Saved scenes");
});

test("a level suits every screen and everyone", async ({ game, page }) => {
  await game.open("#/island/12");
  await page.evaluate(() =>
    Object.defineProperty(window.foreshore.session, "speed", { get: () => 0, set() {} }),
  );
  await inspect(page, "playing");
  await inspectSheet(game, "Pause", "Paused");
  await game.skipUntil(({ outcome }) => outcome === "lost", 20);
  await expect(page.getByRole("dialog")).toBeVisible();
  await inspect(page, "lost");
});

test("the daily sea and its replay suit every screen and everyone", async ({ game, page }) => {
  await game.open("#/daily/2026-12-01");
  await inspect(page, "start");
  await inspectSheet(game, "Other days", "Other days");
  await game.tap("Start");
  await game.skipUntil(({ outcome }) => outcome !== "playing", 20);
  await expect(page.getByRole("dialog")).toBeVisible();
  await inspect(page, "result");

  await game.tap("Watch the replay");
  await game.ready("replay");
  await inspect(page, "invitation");
  await game.tap("Watch");
  await game.tap("Pause");
  await inspect(page, "viewer");
});
