// npm run icons    draws the PNG icons from web/public/icons/icon.svg
import { readFile } from "node:fs/promises";
import { launchChromium } from "../setup/launch.ts";
import { inRoot } from "../setup/paths.ts";

const folder = inRoot("web/public/icons");
const round = await readFile(`${folder}/icon.svg`, "utf8");
// Phones cut their own shape out of these.
const full = round.replace('clip-path="url(#corners)"', "");

const icons = [
  { name: "round", svg: round, sizes: [192, 512] },
  { name: "full", svg: full, sizes: [180, 512] },
];

const browser = await launchChromium();
const page = await browser.newPage();
for (const { name, svg, sizes } of icons) {
  await page.setContent(`<body style="margin: 0; display: grid">${svg}</body>`);
  for (const size of sizes) {
    await page.setViewportSize({ width: size, height: size });
    await page.screenshot({ path: `${folder}/${name}-${size}.png`, omitBackground: true });
  }
}
await browser.close();
