// A fixed way to play the daily sea with every tool, for the golden replays and the benchmark.
import type { GameHand, GameStatus, Tool } from "../../web/protocol/game.ts";
import { STEPS_PER_SECOND } from "../../web/protocol/messages.ts";
import type { GameWorld } from "../../web/worker/game/world.ts";

const round: Tool[] = ["lava", "lava", "water", "sand", "sand", "dig", "sand", "sand"];
const strokePeriod = 2 * STEPS_PER_SECOND;
const strokeSteps = 1.5 * STEPS_PER_SECOND;
const callUnderSeconds = 2;

/** Rings round the highest hut, one tool after another, with a pause after each. */
function handAt({ step, huts }: GameStatus): GameHand | null {
  const tool = round[Math.floor(step / strokePeriod) % round.length] as Tool;
  const share = (step % strokePeriod) / strokeSteps;
  const hut = huts.reduce((best, other) => (other.floor > best.floor ? other : best));
  const reach = { dig: 14, water: 8 }[tool as string] ?? 6.5;
  const angle = 2 * Math.PI * share;
  const at = { x: hut.x + reach * Math.cos(angle), y: hut.y + reach * Math.sin(angle) };
  return share < 1 ? { ...at, tool, radius: tool === "dig" ? 4 : 2.5 } : null;
}

/** Plays one step, and says whether the game was still on. */
export function playScriptedStep(world: GameWorld): boolean {
  const status = world.status();
  if (status.wave?.phase === "warning" && status.wave.secondsLeft < callUnderSeconds) {
    world.obey({ kind: "callWave" });
  }
  world.moveHand(handAt(status));
  world.step();
  return status.outcome === "playing";
}
