// Huts, springs and vents.
import type { Hut, LossCause, Source } from "../../../protocol/game.ts";
import { clamp, groundAt } from "../layers.ts";
import type { Art } from "./art.ts";
import { STANDING, type Stage } from "./stage.ts";

const LIT_HUTS = ["redHut", "blueHut", "plumHut"] as const;
/** Huts are drawn larger than life: this many cells wide, and on a phone a few more. */
const HUT_CELLS = 6.4;
const SMALLEST_HUT_PIXELS = 38;
const LARGEST_HUT_CELLS = 16;
const CLEARANCE_DOTS = 28;

export function placeHuts(stage: Stage): void {
  const { status, camera, brush } = stage.scene;
  const size = clamp(SMALLEST_HUT_PIXELS / camera.lens.across, HUT_CELLS, LARGEST_HUT_CELLS);
  for (const [index, hut] of status.huts.entries()) {
    if (hut.loss) {
      placeRuin(stage, hut, hut.loss.cause, size);
      continue;
    }
    placeLitHut(stage, hut, index, size);
    if (brush?.state === "blocked") {
      placeClearance(stage, hut, status.hutClearance);
    }
  }
  for (const source of status.sources) {
    placeSource(stage, source, 0.8 * size);
  }
}

function placeLitHut(stage: Stage, hut: Hut, index: number, size: number): void {
  const art = LIT_HUTS[index % LIT_HUTS.length] ?? "redHut";
  const tremble = 0.25 * hut.danger * Math.sin(stage.seconds * 45);
  stage.place(art, hut, { size, level: hut.floor, foot: STANDING, aside: tremble });
  const badge = { level: hut.floor, lift: 0.92 * size, onTop: true };
  if (hut.danger > 0.02) {
    stage.place("alarm", hut, { ...badge, size: size * (0.5 + 0.2 * hut.danger) });
  } else if (hut.threatened) {
    const bob = 0.25 * Math.sin(stage.seconds * 5);
    stage.place("threat", hut, { ...badge, size: 0.48 * size, lift: badge.lift + bob });
  } else {
    placePlume(stage, "puff", hut, hut.floor, size);
  }
}

function placeRuin(stage: Stage, hut: Hut, cause: LossCause, size: number): void {
  const level = groundAt(stage.scene, hut.x, hut.y);
  stage.place(cause, hut, { size, level, foot: STANDING, onTop: cause === "flooded" });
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
      lift: size * (0.66 + 0.5 * age),
      opacity: 0.8 * Math.min(6 * age, 1 - age),
    });
  }
}

function placeClearance(stage: Stage, hut: Hut, radius: number): void {
  for (let dot = 0; dot < CLEARANCE_DOTS; dot++) {
    const angle = (2 * Math.PI * dot) / CLEARANCE_DOTS;
    const place = { x: hut.x + radius * Math.cos(angle), y: hut.y + radius * Math.sin(angle) };
    stage.place("dot", place, { size: 0.8 });
  }
}

function placeSource(stage: Stage, source: Source, size: number): void {
  const stretch = 1 + 0.05 * Math.sin(stage.seconds * 7);
  stage.place(source.kind, source, { size, foot: 0.7, stretch });
}
