// How the game's pieces and events are put into words.
import type {
  GameStatus,
  HandStatus,
  Hut,
  LossCause,
  Point,
  Tool,
  Wave,
} from "../../protocol/game.ts";
import type { GameEvent } from "../../session/events.ts";

export const toolNames: Record<Tool, string> = {
  sand: "Sand",
  dig: "Dig",
  water: "Water",
  lava: "Lava",
  rock: "Rock",
  spring: "Spring",
  vent: "Vent",
  plug: "Plug",
};

export const threatNames: Record<Wave["threat"], string> = {
  sea: "Wave",
  river: "Flood",
  lava: "Eruption",
};

export const hindranceWords: Record<NonNullable<HandStatus["hindrance"]>, string> = {
  nearHut: "Too close to a hut. Work outside its ring.",
  noSand: "The pouch is empty.",
  noLava: "No lava is left.",
  pouchFull: "The pouch is full.",
  nothingToDig: "Bare rock: there is nothing to dig here.",
};

const lossWords: Record<LossCause, string> = {
  flooded: "was flooded",
  burned: "was burned by lava",
  buried: "was buried in sand",
  undermined: "had its ground washed away",
};

const compassPoints = "east south-east south south-west west north-west north north-east";

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function scoreOf(litByWave: number[]): number {
  return litByWave.reduce((sum, lit) => sum + lit, 0);
}

/** A hut is known by where it stands among the others. */
function hutName(huts: Hut[], index: number): string {
  const hut = huts[index];
  if (!hut || huts.length === 1) {
    return "The hut";
  }
  const mean = (axis: keyof Point): number =>
    huts.reduce((sum, other) => sum + other[axis], 0) / huts.length;
  return `The ${bearing({ x: mean("x"), y: mean("y") }, hut)} hut`;
}

function bearing(from: Point, to: Point): string {
  const eighths = Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 4) / Math.PI);
  return compassPoints.split(" ")[(eighths + 8) % 8] ?? "";
}

export function waveOrigin({ threat, side, height }: Wave): string {
  const origins = {
    sea: `${height.toFixed(1)} m from the ${side}`,
    river: "from the spring",
    lava: "from the vent",
  };
  return origins[threat];
}

/** Which hut, to what, and where it came through. */
export function explainLoss(huts: Hut[], index: number): string {
  const hut = huts[index];
  if (!hut?.loss) {
    return "";
  }
  const { cause, entry } = hut.loss;
  const fate = `${hutName(huts, index)} ${lossWords[cause]}.`;
  if (cause === "buried") {
    return fate;
  }
  const intruder = cause === "burned" ? "It" : "The water";
  return `${fate} ${intruder} came through from the ${bearing(hut, entry)}.`;
}

/** What a screen reader says of an event, if anything. */
export function describeEvent(event: GameEvent, { huts }: GameStatus): string | null {
  switch (event.kind) {
    case "waveAnnounced":
      return describeWave(event.wave);
    case "surge":
      return `${threatNames[event.wave.threat]} ${event.wave.number} is here.`;
    case "waveSurvived":
      return `It is over, with ${counted(event.lit, "hut")} lit.`;
    case "hutInDanger":
      return `${hutName(huts, event.hut)} is in danger.`;
    case "hutLost":
      return explainLoss(huts, event.hut);
    default:
      return null;
  }
}

export function describeWave(wave: Wave): string {
  const seconds = counted(Math.ceil(wave.secondsLeft), "second");
  return `${threatNames[wave.threat]} ${wave.number} in ${seconds}, ${waveOrigin(wave)}.`;
}
