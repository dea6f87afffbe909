// Compression for saves and undo. The shore has neither, so it is not in the first download.
type Library = Pick<typeof import("fflate"), "deflateSync" | "inflateSync">;

let library: Library | undefined;

/** No refusal, which would have the page take a sound save for a damaged one. */
export class DownloadError extends Error {}

/** Call before opening any world but the shore. */
export async function loadDeflate(): Promise<void> {
  try {
    const { deflateSync, inflateSync } = await import("fflate");
    library = { deflateSync, inflateSync };
  } catch (error) {
    throw new DownloadError((error as Error).message);
  }
}

/** At the quickest level, since a stroke may begin with one. */
export function deflate(bytes: Uint8Array): Uint8Array {
  return loaded().deflateSync(bytes, { level: 1 });
}

/** Gives no more than `mostBytes`, however much was packed. */
export function inflate(packed: Uint8Array, mostBytes: number): Uint8Array {
  return loaded().inflateSync(packed, { out: new Uint8Array(mostBytes) });
}

function loaded(): Library {
  if (!library) {
    throw new Error("The compression library has not been loaded.");
  }
  return library;
}
