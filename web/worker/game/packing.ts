// Compresses snapshots, which are mostly floats, in pieces small enough to fit between frames.
import { deflate, inflate } from "../deflate.ts";
import { squeeze, unsqueeze } from "./squeeze.ts";

const PIECE_BYTES = 32_768;
const FLOAT_BYTES = 4;

/** A snapshot that is compressed a piece at a time, and can be read back at any point. */
export class PackedSnapshot {
  private readonly pieces: Uint8Array[] = [];
  private raw: Uint8Array | undefined;

  constructor(snapshot: Uint8Array) {
    this.raw = squeeze(snapshot);
  }

  get packed(): boolean {
    return !this.raw;
  }

  packSome(): void {
    if (this.raw) {
      this.pieces.push(packPiece(this.raw, this.pieces.length));
      this.raw = this.pieces.length < pieceCount(this.raw) ? this.raw : undefined;
    }
  }

  unpack(): Uint8Array {
    return unsqueeze(this.raw ?? joined(this.pieces.map(unpackPiece)));
  }
}

function pieceCount(snapshot: Uint8Array): number {
  return Math.ceil(snapshot.length / PIECE_BYTES);
}

/** Neighbouring floats share their high bytes, so each byte of a float gets a plane of its own. */
function packPiece(snapshot: Uint8Array, index: number): Uint8Array {
  const bytes = snapshot.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES);
  const planes = new Uint8Array(bytes.length);
  for (let plane = 0, place = 0; plane < FLOAT_BYTES; plane++) {
    for (let at = plane; at < bytes.length; at += FLOAT_BYTES) {
      planes[place++] = bytes[at] as number;
    }
  }
  return deflate(planes);
}

function unpackPiece(piece: Uint8Array): Uint8Array {
  const planes = inflate(piece, PIECE_BYTES);
  const bytes = new Uint8Array(planes.length);
  for (let plane = 0, place = 0; plane < FLOAT_BYTES; plane++) {
    for (let at = plane; at < bytes.length; at += FLOAT_BYTES) {
      bytes[at] = planes[place++] as number;
    }
  }
  return bytes;
}

function joined(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let end = 0;
  for (const part of parts) {
    whole.set(part, end);
    end += part.length;
  }
  return whole;
}
