import type { GameStatus } from "../protocol/game.ts";
import { eventsBetween } from "../session/events.ts";
import type { ControlCue, GrainsLevels } from "./sound.ts";
import type { Speaker } from "./speaker.ts";

export class Player {
  private previous: GameStatus | null = null;

  constructor(
    readonly speaker: Speaker,
    private readonly vibrate: (pattern: number[]) => void,
  ) {}

  hearIsland(status: GameStatus): void {
    if (eventsBetween(this.previous, status).some((event) => event.kind === "hutLost")) {
      this.vibrate([40]);
    }
    this.previous = status;
  }

  hearGrains(_levels: GrainsLevels): void {}

  hush(): void {
    this.previous = null;
  }

  cue(_name: ControlCue): void {}
}
