import { deflateSync, inflateSync } from "fflate";

/** Just past the snapshot of the largest grid, so that the module sees a longer one as too long. */
const MOST_BYTES = 800_000;

/** The quickest level, since every stroke begins with one. */
export function pack(snapshot: Uint8Array): Uint8Array {
  return deflateSync(snapshot, { level: 1 });
}

export function unpack(packed: Uint8Array): Uint8Array {
  try {
    return inflateSync(packed, { out: new Uint8Array(MOST_BYTES) });
  } catch {
    throw new Error("This scene is damaged or cut short.");
  }
}
