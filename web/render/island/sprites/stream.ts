// What falls from the hand, or flies from its spade.
import type { GameHand, Tool } from "../../../protocol/game.ts";
import type { Art } from "./art.ts";
import { type Stage, scatter } from "./stage.ts";

const POURED: Partial<Record<Tool, Art>> = {
  sand: "sand",
  water: "water",
  lava: "lava",
  rock: "rock",
};
/** How far above the ground the stream starts, in cells. */
const FALL = 13;
const FALLING_DROPS = 44;
const THROWN_DROPS = 14;

export function placeStream(stage: Stage): void {
  const { status, brush } = stage.scene;
  if (!status.hand || status.hand.hindrance) {
    return;
  }
  // The brush follows the finger sooner than the worker's hand does.
  const hand = brush?.state === "pouring" ? brush : status.hand;
  const art = POURED[hand.tool];
  if (art) {
    placeFall(stage, art, hand);
    placeThrown(stage, art, hand, 0.4);
  } else if (hand.tool === "dig") {
    placeThrown(stage, "sand", hand, 1.6);
  }
}

function placeFall(stage: Stage, art: Art, hand: GameHand): void {
  for (let drop = 0; drop < FALLING_DROPS; drop++) {
    const age = stage.age(drop, 0.45);
    const spread = (scatter(drop, 1) - 0.5) * hand.radius * (0.15 + 0.55 * age);
    stage.place(art, hand, {
      size: 0.4 + 0.45 * scatter(drop, 2),
      stretch: 1.5 + 2 * age,
      aside: spread,
      lift: FALL * (1 - age * (0.4 + 0.6 * age)),
      opacity: Math.min(1, 4 * age),
      foot: 0.9,
      onTop: true,
    });
  }
}

function placeThrown(stage: Stage, art: Art, hand: GameHand, vigour: number): void {
  for (let drop = 0; drop < THROWN_DROPS; drop++) {
    const age = stage.age(drop, 0.5);
    stage.place(art, hand, {
      size: 0.35 + 0.3 * vigour * scatter(drop, 3),
      aside: (scatter(drop, 4) - 0.5) * 2.6 * hand.radius * age,
      lift: 12 * vigour * age * (1 - age) * (0.4 + scatter(drop, 5)),
      opacity: 1 - age * age,
      onTop: true,
    });
  }
}
