import { type FileFault, type Imported, largestFileMegabytes } from "../../storage/files.ts";
import type { Save } from "../../storage/schema.ts";

const faults: Record<FileFault, string> = {
  empty: "That file is empty. It may not have finished downloading.",
  tooLarge: `That file is too large to be a Foreshore export: the limit is ${largestFileMegabytes} MB.`,
  unreadable: "That file could not be read. Copy it to this device and try again.",
  foreign: "That is not a Foreshore export. Choose a file just as Export made it.",
  cut: "That file is cut short. Download or copy it again.",
  damaged: "That file is damaged: it has been altered since it was exported.",
  newer: "That file comes from a newer Foreshore. Go online, reopen the game and try again.",
};

export function describeImport(imported: Imported): string {
  if ("fault" in imported) {
    return `${faults[imported.fault]} Nothing was changed.`;
  }
  const caveat = imported.isStored ? "" : " The browser will keep it only for this visit.";
  return `${describeSaves(imported.saves)}${caveat}`;
}

function describeSaves(saves: Save[]): string {
  const [first] = saves;
  if (saves.length === 1 && first?.kind === "slot") {
    const sandbox = first.spec.mode === "free" ? "Free island" : "Grains";
    return `“${first.name}” is now among the saved scenes of ${sandbox}.`;
  }
  return first ? `Imported ${countSaves(saves.length)}.` : "That export holds no saves.";
}

export function countSaves(count: number): string {
  return count === 1 ? "1 save" : `${count} saves`;
}

/** Only letters and digits of a player's own text go in, as every file system takes those. */
export function fileNameFor(title: string): string {
  const words = title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["scene"];
  return `${words.join("-")}.foreshore`;
}
