import type { GameStatus, Point, Tool } from "../../protocol/game.ts";
import type { Layers } from "../../protocol/messages.ts";
import type { Camera } from "./camera.ts";

export interface Brush extends Point {
  tool: Tool;
  radius: number;
  /** `blocked` also shows the clearance round the huts, which is the usual reason. */
  state: "hovering" | "pouring" | "blocked";
}

/** Everything that one picture of an island shows. */
export interface IslandScene {
  status: GameStatus;
  layers: Layers;
  /** Changes whenever `layers` does, so that a moving camera uploads nothing. */
  revision: number;
  camera: Camera;
  brush: Brush | null;
  /** Real seconds of unpaused play, for ripples, steam and other decoration. */
  seconds: number;
  reducedMotion: boolean;
}
