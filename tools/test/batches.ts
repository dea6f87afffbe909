// clang-tidy spends most of its time in the standard headers, so it is several times quicker on
// many files joined into one. Files can be joined unless two of them define the same name.

export interface Source {
  path: string;
  text: string;
  /** The compiler options that decide how it parses. */
  flags: string[];
}

const largestBatch = 48;

/** Relies on the layout: clang-format starts only declarations outside any body in column one. */
const declaredName = /^(?!namespace|using namespace|TEST)\w[^=({[\n]*?(?<![:\w])(\w+) ?[=({[]/gm;

export function declaredNames(text: string): string[] {
  return [...text.matchAll(declaredName)].map((match) => match[1] ?? "");
}

export function packIntoBatches(sources: Source[]): Source[][] {
  const batches: Source[][] = [];
  for (const source of sources) {
    const batch = batches.find((candidate) => hasRoomFor(candidate, source));
    if (batch) {
      batch.push(source);
    } else {
      batches.push([source]);
    }
  }
  return batches;
}

/** A `using namespace` would reach every file that is joined after its own. */
function contextOf({ flags, text }: Source): string {
  return [...flags, ...(text.match(/^using namespace .*/gm) ?? [])].join();
}

function hasRoomFor(batch: Source[], source: Source): boolean {
  const names = new Set(declaredNames(source.text));
  const getsOnWith = (other: Source): boolean =>
    contextOf(other) === contextOf(source) &&
    !declaredNames(other.text).some((name) => names.has(name));
  return batch.length < largestBatch && batch.every(getsOnWith);
}

/** Turns each line number of the joined file, in a report, into the file and line that it came from. */
export function withOwnPlaces(report: string, joinedPath: string, batch: Source[]): string {
  const places = batch.flatMap(({ path, text }) =>
    [...text.matchAll(/\n/g)].map((_, index) => `${path}:${index + 1}`),
  );
  const [start, ...mentions] = report.split(`${joinedPath}:`);
  const placed = mentions.map((rest) =>
    rest.replace(/^\d+/, (line) => places[Number(line) - 1] ?? line),
  );
  return [start, ...placed].join("");
}
