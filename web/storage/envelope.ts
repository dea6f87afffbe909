// The frame round every save and every exported file; docs/saves.md has its layout. The frame never
// changes, so that any version of the game can tell a newer save from a damaged one.

export const formatVersion = 1;

export type Fault = "foreign" | "cut" | "damaged" | "newer";
export type Opened<Value> = { value: Value } | { fault: Fault };

const signature = new TextEncoder().encode("Foreshore\0");
export const signatureBytes = signature.length;
const checksumAt = signatureBytes;
const lengthAt = checksumAt + 4;
/** The length again, with every bit flipped, so that a damaged length is not taken for a cut. */
const flippedLengthAt = lengthAt + 4;
const versionAt = flippedLengthAt + 4;
const partsAt = versionAt + 4;
const partLengthBytes = 4;

/** Frames a JSON value. Any Uint8Array inside it travels as a part of its own, not as text. */
export function seal(value: unknown, version: number = formatVersion): Uint8Array<ArrayBuffer> {
  const parts = splitIntoParts(value);
  const length = parts.reduce((sum, part) => sum + partLengthBytes + part.length, partsAt);
  const sealed = new Uint8Array(length);
  const view = viewOf(sealed);

  sealed.set(signature);
  view.setUint32(lengthAt, length);
  view.setInt32(flippedLengthAt, ~length);
  view.setUint32(versionAt, version);
  writeParts(sealed, parts);
  view.setUint32(checksumAt, checksum(sealed.subarray(lengthAt)));
  return sealed;
}

export function unseal(sealed: Uint8Array): Opened<unknown> {
  const fault = findFault(sealed);
  if (fault) {
    return { fault };
  }
  try {
    return { value: joinParts(readParts(sealed)) };
  } catch {
    return { fault: "damaged" };
  }
}

/** Looks only at the first `signatureBytes`. */
export function isForeign(sealed: Uint8Array): boolean {
  return sealed.subarray(0, signatureBytes).some((byte, index) => byte !== signature[index]);
}

function findFault(sealed: Uint8Array): Fault | null {
  if (isForeign(sealed)) {
    return "foreign";
  }
  if (sealed.length < partsAt) {
    return "cut";
  }
  const view = viewOf(sealed);
  if (sealed.length < lengthOf(sealed)) {
    return view.getInt32(flippedLengthAt) === ~lengthOf(sealed) ? "cut" : "damaged";
  }
  if (view.getUint32(checksumAt) !== checksum(sealed.subarray(lengthAt, lengthOf(sealed)))) {
    return "damaged";
  }
  return view.getUint32(versionAt) > formatVersion ? "newer" : null;
}

/** Whatever follows this length, such as a line break added in transit, is no part of the save. */
function lengthOf(sealed: Uint8Array): number {
  return viewOf(sealed).getUint32(lengthAt);
}

function splitIntoParts(value: unknown): Uint8Array[] {
  const attached: Uint8Array[] = [];
  const json = JSON.stringify(value, (_key, inner: unknown) =>
    inner instanceof Uint8Array ? { $part: attached.push(inner) } : inner,
  );
  return [new TextEncoder().encode(json), ...attached];
}

function joinParts(parts: Uint8Array[]): unknown {
  return JSON.parse(new TextDecoder().decode(parts[0]), (_key, inner: { $part?: number } | null) =>
    typeof inner?.$part === "number" ? parts[inner.$part] : inner,
  );
}

function writeParts(sealed: Uint8Array, parts: Uint8Array[]): void {
  let at = partsAt;
  for (const part of parts) {
    viewOf(sealed).setUint32(at, part.length);
    sealed.set(part, at + partLengthBytes);
    at += partLengthBytes + part.length;
  }
}

function readParts(sealed: Uint8Array): Uint8Array[] {
  const parts: Uint8Array[] = [];
  for (let at = partsAt; at < lengthOf(sealed); ) {
    const start = at + partLengthBytes;
    at = start + viewOf(sealed).getUint32(at);
    parts.push(sealed.slice(start, at));
  }
  return parts;
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** 32-bit FNV-1a, which any change to a single byte alters. */
export function checksum(bytes: Uint8Array): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < bytes.length; index++) {
    hash = Math.imul(hash ^ (bytes[index] ?? 0), 0x01000193);
  }
  return hash >>> 0;
}
