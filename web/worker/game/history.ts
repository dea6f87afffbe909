import { PackedSnapshot } from "./packing.ts";

const UNDO_DEPTH = 24;

/** Snapshots that may wait for spare time. A slow device packs any more at once, and stutters. */
const MOST_UNPACKED = 3;

interface Restorable {
  snapshot(): Uint8Array;
  restore(snapshot: Uint8Array): void;
}

/** Undo and redo. The snapshots are kept outside the wasm heap, and packed in spare time. */
export class History {
  private readonly past: PackedSnapshot[] = [];
  private future: PackedSnapshot[] = [];
  private latestChange: string | undefined;

  constructor(private readonly game: Restorable) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Call just before a change. */
  mark(): void {
    this.future = [];
    this.keepPresent(this.past);
    if (this.past.length > UNDO_DEPTH) {
      this.past.shift();
    }
  }

  /** As `mark`, but a run of changes of one name is undone as one. */
  markOnce(change: string): void {
    if (change !== this.latestChange) {
      this.mark();
      this.latestChange = change;
    }
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  /** Does about a millisecond of packing, and says whether more remains. */
  packSome(): boolean {
    this.unpacked()[0]?.packSome();
    return this.unpacked().length > 0;
  }

  private travel(from: PackedSnapshot[], to: PackedSnapshot[]): void {
    const destination = from.pop();
    if (destination) {
      this.keepPresent(to);
      this.game.restore(destination.unpack());
    }
  }

  private keepPresent(stack: PackedSnapshot[]): void {
    stack.push(new PackedSnapshot(this.game.snapshot()));
    this.latestChange = undefined;
    while (this.unpacked().length > MOST_UNPACKED) {
      this.packSome();
    }
  }

  private unpacked(): PackedSnapshot[] {
    return [...this.past, ...this.future].filter((snapshot) => !snapshot.packed);
  }
}
