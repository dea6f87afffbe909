/** About 10 kB each on a phone's grid. */
const MOST_KEPT = 60;

/** The scenes behind and ahead of the present one, compressed and outside the wasm heap. */
export class SceneHistory {
  private readonly behind: Uint8Array[] = [];
  private ahead: Uint8Array[] = [];

  get canUndo(): boolean {
    return this.behind.length > 0;
  }

  get canRedo(): boolean {
    return this.ahead.length > 0;
  }

  /** Call with the scene as it is just before an edit. */
  remember(present: Uint8Array): void {
    this.behind.push(present);
    this.behind.splice(0, this.behind.length - MOST_KEPT);
    this.ahead = [];
  }

  /** Each returns the scene to show next, which is the present one if there is no other. */
  undo(present: Uint8Array): Uint8Array {
    return travel(this.behind, this.ahead, present);
  }

  redo(present: Uint8Array): Uint8Array {
    return travel(this.ahead, this.behind, present);
  }
}

function travel(from: Uint8Array[], to: Uint8Array[], present: Uint8Array): Uint8Array {
  const next = from.pop();
  if (next) {
    to.push(present);
  }
  return next ?? present;
}
