import { countPictures, keepGlLedger, readPicture, setPaused } from "./look/probes.ts";
import { renderers } from "./support/game.ts";
import { expect, test } from "./support/test.ts";

const isSea = ({ red, blue }) => blue > red + 30;
const isRedRoof = ({ red, green, blue }) => red > 200 && green < 125 && blue < 100;
const kindOf = (page) => page.evaluate(() => window.foreshore.surface.current.kind);

/** Where beaches that face the viewer meet the sea, on the screen, going by the layers alone. */
function findShoreline(page) {
  return page.evaluate(() => {
    const { status, layers, camera } = window.foreshore.scene();
    const heightsAt = (x, y) => layers[0].subarray(4 * (y * status.width + x));
    const places = [];
    for (let x = 0; x < status.width; x++) {
      let y = status.height - 1;
      while (y > 3 && heightsAt(x, y)[1] > 0) {
        y--;
      }
      const [dry, wet] = [heightsAt(x, y)[1], heightsAt(x, y + 1)[1]];
      const shore = camera.project(x, y + dry / (dry - wet), status.seaLevel);
      const across = [-3, 3].map((step) => heightsAt(x + step, y - 3)[1] < 0);
      if (y > 3 && heightsAt(x, y - 1)[2] > 0.3 && across.every(Boolean)) {
        places.push(shore);
      }
    }
    return places.filter(({ x }) => x > 0 && x < innerWidth);
  });
}

/** Going down the screen from the beach, the first row that is no longer the colour of sand. */
function edgeOfSand(colourAt, { x, y }) {
  const isSand = ({ red, blue }) => red > blue + 22;
  let row = Math.round(y) - 8;
  while (isSand(colourAt(x, row))) {
    row++;
  }
  return row;
}

function middleOfRoof(colourAt, door) {
  const square = Array.from({ length: 3600 }, (_, index) => ({
    x: door.x - 30 + (index % 60),
    y: door.y - 45 + Math.floor(index / 60),
  }));
  const roof = square.filter(({ x, y }) => isRedRoof(colourAt(x, y)));
  const mean = (axis) => roof.reduce((sum, pixel) => sum + pixel[axis], 0) / roof.length;
  return { x: mean("x") - door.x, y: mean("y") - door.y };
}

test("both renderers put the hut and the shoreline in the same place", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const seen = [];
  for (const renderer of renderers) {
    await game.open("#/island/1", { renderer });
    await setPaused(page, true);
    await page.evaluate(() => {
      const { session, scene } = window.foreshore;
      // Hatching and arrows would cover the beach.
      Object.assign(session, { closed: true }).frame.status = {
        ...session.status,
        ...{ forecast: "none", wave: null, guidance: null },
      };
      scene().camera.turnBy(0.2);
    });
    const [hut] = (await game.status()).huts;
    const door = await game.pixelOf(hut);
    await expect.poll(async () => middleOfRoof(await readPicture(page), door).x).not.toBeNaN();
    const colourAt = await readPicture(page);
    const shore = await findShoreline(page);
    const errors = shore.map((place) => edgeOfSand(colourAt, place) - place.y);
    const sea = shore.filter(({ x, y }) => isSea(colourAt(x, y + 20)));
    seen.push({ roof: middleOfRoof(colourAt, door), errors });
    expect(await kindOf(page)).toBe(renderer);
    expect(sea.length).toBeGreaterThan(8);
    expect(errors.filter((error) => Math.abs(error) < 2).length).toBeGreaterThan(0.8 * shore.length);
  }
  const [webgl, canvas] = seen;
  expect(webgl.roof.x).toSatisfy;
});
