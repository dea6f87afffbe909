// Finds things in the island's picture by their colour.
import type { Page } from "@playwright/test";

/** The picture as a function from a place on the screen to its colour. */
export async function readPicture(page: Page) {
  const { width, text } = await page.evaluate(async () => {
    const { surface, scene } = window.foreshore;
    const bitmap = await createImageBitmap(await surface.current.picture(scene()));
    const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    pen.drawImage(bitmap, 0, 0);
    const { data } = pen.getImageData(0, 0, bitmap.width, bitmap.height);
    const characters = Array.from(data, (byte) => String.fromCharCode(byte));
    return { width: bitmap.width, text: btoa(characters.join("")) };
  });
  const bytes = Buffer.from(text, "base64");
  return (x: number, y: number) => {
    const [red, green, blue] = bytes.subarray(4 * (Math.floor(y) * width + Math.floor(x)));
    return { red, green, blue };
  };
}

/** Where broad beaches that face south meet the sea, on the screen, going by the layers alone. */
export function findShoreline(page: Page) {
  return page.evaluate(() => {
    const { status, layers, camera } = window.foreshore.scene();
    const cell = (x, y) => {
      const [, depth, sand] = layers[0].subarray(4 * (y * status.width + x));
      return { depth, isBeach: depth < 0 && sand > 0.3 };
    };
    const places = [];
    for (let x = 2; x < status.width - 2; x++) {
      for (let y = 1; y < status.height - 1; y++) {
        const [dry, wet] = [cell(x, y).depth, cell(x, y + 1).depth];
        if (dry < 0 && wet > 0 && [-1, 0, 1].every((step) => cell(x + step, y - 1).isBeach)) {
          places.push(camera.project(x, y + dry / (dry - wet), status.seaLevel));
        }
      }
    }
    return places.filter(({ x }) => x > 0 && x < innerWidth);
  });
}

/** How many pixels from this place the sand ends, going down the screen. */
export function shorelineError(colourAt, { x, y }) {
  const isSand = ({ red, blue }) => red > blue + 22;
  let row = Math.round(y) - 5;
  while (isSand(colourAt(x, row))) {
    row++;
  }
  return Math.abs(row - y);
}

/** The middle of the red pixels round the first hut's door, from that door. */
export function middleOfRoof(colourAt, door) {
  const isRoof = ({ red, green, blue }) => red > 200 && green < 125 && blue < 100;
  const square = Array.from({ length: 50 * 50 }, (_, index) => ({
    x: (index % 50) - 25,
    y: Math.floor(index / 50) - 40,
  }));
  const roof = square.filter(({ x, y }) => isRoof(colourAt(door.x + x, door.y + y)));
  if (roof.length < 10) {
    throw new Error("There is no red roof by the first hut.");
  }
  const mean = (axis) => roof.reduce((sum, pixel) => sum + pixel[axis], 0) / roof.length;
  return { x: mean("x"), y: mean("y") };
}
