// Huts, springs and vents.
import type { Hut, LossCause, Source } from "../../../protocol/game.ts";
import { clamp, groundAt } from "../layers.ts";
import { forecastsLava } from "../scene.ts";
import type { Art } from "./art.ts";
import { type Placing, STANDING, type Stage } from "./stage.ts";

/** Each hut of an island has a shape and a colour of its own. */
const LIT_HUTS = ["redHut", "blueHut", "thatchedHut", "greenHut", "plumHut"] as const;
/** Huts are drawn larger than life: this many cells wide, and on a phone a few more. */
const HUT_CELLS = 7;
const SMALLEST_HUT_PIXELS = 38;
const LARGEST_HUT_CELLS = 20;
/** How strongly a hut shows through land that stands in front of it. */
const SHOW_THROUGH = 0.6;

export function placeHuts(stage: Stage): void {
  const { status } = stage.scene;
  const size = clamp(stage.cells(SMALLEST_HUT_PIXELS), HUT_CELLS, LARGEST_HUT_CELLS);
  for (const [index, hut] of status.huts.entries()) {
    if (hut.loss) {
      placeRuin(stage, hut, hut.loss.cause, size);
    } else {
      placeLitHut(stage, hut, LIT_HUTS[index % LIT_HUTS.length] as Art, size);
    }
  }
  if (status.huts.length === 0 && stage.scene.camera.section !== null) {
    placeBeachHut(stage, 1.4 * size);
  }
  for (const source of status.sources) {
    placeSource(stage, source, 0.8 * size);
  }
}

/** The shore has no huts to save. This one stands well back from the cut, and is only scenery. */
function placeBeachHut(stage: Stage, size: number): void {
  const { width, height } = stage.scene.status;
  const at = { x: 0.76 * width, y: 0.4 * height };
  const floor = groundAt(stage.scene, at.x, at.y);
  const hut = { ...at, floor, danger: 0, threatened: false, wavesSurvived: 0, loss: null };
  placeLitHut(stage, hut, "redHut", size);
}

function placeBuilding(stage: Stage, art: Art, hut: Hut, placing: Placing): void {
  const standing = { ...placing, foot: STANDING };
  stage.place("shade", hut, standing);
  stage.place(art, hut, standing);
  if (stage.scene.camera.section === null) {
    stage.place(art, hut, { ...standing, opacity: SHOW_THROUGH, throughLand: true });
  }
}

function placeLitHut(stage: Stage, hut: Hut, art: Art, size: number): void {
  const angle = 0.12 * Math.sqrt(hut.danger) * Math.sin(stage.seconds * 30);
  placeBuilding(stage, art, hut, { size, level: hut.floor, angle });
  const badge = { level: hut.floor, lift: 0.95 * size, onTop: true };
  if (hut.danger > 0.02) {
    stage.place("alarm", hut, { ...badge, size: size * (0.5 + 0.25 * hut.danger) });
  } else if (hut.threatened) {
    const bob = 0.04 * size * Math.sin(stage.seconds * 5);
    const sign = forecastsLava(stage.scene) ? "flame" : "threat";
    stage.place(sign, hut, { ...badge, size: 0.5 * size, lift: badge.lift + bob });
  } else {
    placePlume(stage, "puff", hut, hut.floor, size);
  }
}

function placeRuin(stage: Stage, hut: Hut, cause: LossCause, size: number): void {
  const level = groundAt(stage.scene, hut.x, hut.y);
  placeBuilding(stage, cause, hut, { size, level });
  if (cause === "burned") {
    placePlume(stage, "smoke", hut, level, size);
  }
}

/** Smoke from a chimney, leaning with the breeze. */
function placePlume(stage: Stage, art: Art, hut: Hut, level: number, size: number): void {
  for (let puff = 0; puff < 4; puff++) {
    const age = (stage.age(hut.x, 3.5) + puff / 4) % 1;
    stage.place(art, hut, {
      level,
      size: size * (0.12 + 0.22 * age),
      aside: size * (0.17 + 0.25 * age * age),
      lift: size * (0.68 + 0.5 * age),
      opacity: 0.9 * Math.min(6 * age, 1 - age),
    });
  }
}

function placeSource(stage: Stage, source: Source, size: number): void {
  const stretch = 1 + 0.05 * Math.sin(stage.seconds * 7);
  stage.place(source.kind, source, { size, foot: 0.7, stretch });
}
