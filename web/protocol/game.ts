// What the page and the worker say to each other about an island. Positions are in cells: x grows
// east and y south, and the middle of the first cell is (0, 0). Seconds are real ones.

export type Side = "north" | "south" | "east" | "west";
export type Rules = "coast" | "classic";
export type FreeSize = 96 | 192 | 384;
/** `plug` removes the springs and vents under the brush. */
export type Tool = "sand" | "dig" | "water" | "lava" | "rock" | "spring" | "vent" | "plug";
export type LossCause = "flooded" | "burned" | "buried" | "undermined";

export interface Point {
  x: number;
  y: number;
}

/** Which game to start. A date is written YYYY-MM-DD; a code is what follows `#/replay/`. */
export type GameSpec =
  | { mode: "shore" }
  | { mode: "island"; level: number }
  | { mode: "free"; seed: number; size: FreeSize; rules: Rules }
  | { mode: "daily"; date: string }
  | { mode: "replay"; code: string };

/** A hand that is down. The radius is in cells. */
export interface GameHand extends Point {
  tool: Tool;
  radius: number;
}

export type GameCommand =
  | { kind: "callWave" }
  /** The player has paused. In the daily sea the hand then stays up for a second of play. */
  | { kind: "pause" }
  | { kind: "retryWave" }
  | { kind: "undo" }
  | { kind: "redo" }
  | { kind: "showForecast"; shown: boolean }
  | { kind: "sendWave"; side: Side; height: number }
  | { kind: "setSea"; level: number }
  | { kind: "setRules"; rules: Rules }
  | { kind: "seek"; step: number };

export interface HutLoss {
  cause: LossCause;
  /** The wave it happened in, counted from 1; 0 before the first. */
  wave: number;
  /** Where the water or lava came through on its way to the hut. */
  entry: Point;
}

export interface Hut extends Point {
  /** The height that it stands at. */
  floor: number;
  /** From 0, safe, to 1, lost. */
  danger: number;
  /** Whether the latest forecast floods it. */
  threatened: boolean;
  /** How many waves it has come through lit. */
  wavesSurvived: number;
  loss: HutLoss | null;
}

export interface Wave {
  /** Counted from 1. */
  number: number;
  /** A river's spate comes from the springs and lava from the vents, so `side` is only a hint. */
  threat: "sea" | "river" | "lava";
  side: Side;
  height: number;
  /** Huts are counted, and the next warning starts, when the ebb ends. */
  phase: "warning" | "drawback" | "surge" | "ebb";
  /** Until the warning ends, and the warning's whole length. */
  secondsLeft: number;
  warningSeconds: number;
  /** The sand that calling it now would earn. */
  callBonus: number;
}

export interface Source extends Point {
  kind: "spring" | "vent";
}

export interface Supply {
  left: number;
  /** What a full gauge shows. */
  capacity: number;
}

/** What the hand is doing in the world: a replay's hand as much as the player's. */
export interface HandStatus extends GameHand {
  /** Why nothing comes out, when nothing does. */
  hindrance: "nearHut" | "noSand" | "noLava" | "pouchFull" | "nothingToDig" | null;
}

export interface GameStatus {
  step: number;
  width: number;
  height: number;
  seaLevel: number;
  rules: Rules;
  outcome: "playing" | "won" | "lost";
  huts: Hut[];
  /** How far the brush's centre must stay from a lit hut. */
  hutClearance: number;
  sources: Source[];
  /** The wave that is announced or under way. */
  wave: Wave | null;
  /** Null where waves never run out. */
  waveCount: number | null;
  tools: Tool[];
  /** Null where there is no limit. */
  sand: Supply | null;
  lava: Supply | null;
  hand: HandStatus | null;
  /** The huts still lit after each finished wave. The score is their sum. */
  litByWave: number[];
  stars: number;
  /** How much sand and lava must be left for the third star. */
  spareForThirdStar: number;
  /** A level's current line, with the tool and the stroke that it suggests. */
  guidance: { text: string; tool: Tool | null; stroke: Point[] } | null;
  forecast: "none" | "fresh" | "stale";
  canUndo: boolean;
  canRedo: boolean;
  canRetry: boolean;
  /** How lively the world is, each from 0 to 1, for sound and for resting when calm. */
  activity: { surf: number; steam: number; lava: number };
  /** In a replay: its length, for the scrubber. */
  replaySteps: number | null;
}

export interface LevelSummary {
  title: string;
  /** The one thing it teaches, in a few words. */
  lesson: string;
}

/** A run, recomputed from its inputs. */
export interface RunSummary {
  date: string;
  steps: number;
  litByWave: number[];
  wavesSurvivedByHut: number[];
  sandLeft: number;
  practice: boolean;
  halfSpeed: boolean;
  hash: string;
}

export type ReplayFault = "notAReplay" | "cut" | "damaged" | "newer" | "tooLong" | "badDate";

/** `code` is the clean form of whatever was pasted. */
export type ReplayReading = { code: string; run: RunSummary } | { fault: ReplayFault };
