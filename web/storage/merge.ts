// What happens when a save meets another under the same key, be it from this tab, another tab or a
// file. No rule here throws away anything that a player earned or built.
import { checksum } from "./envelope.ts";
import type { Revision, Save, SaveOf } from "./schema.ts";

export interface Merged {
  kept: Save;
  /** A scene that had to make way, and lives on in a slot. */
  displaced?: SaveOf<"slot">;
}

export function merge(stored: Save | undefined, incoming: Save): Merged {
  if (stored?.kind === "settings" && incoming.kind === "settings") {
    return { kept: { ...incoming, chosen: { ...stored.chosen, ...incoming.chosen } } };
  }
  if (stored?.kind === "stars" && incoming.kind === "stars") {
    return { kept: incoming.stars > stored.stars ? incoming : stored };
  }
  if (stored?.kind === "day" && incoming.kind === "day") {
    return { kept: mergeDays(stored, incoming) };
  }
  if (stored?.kind === "run" && incoming.kind === "run") {
    return { kept: mergeRuns(stored, incoming) };
  }
  if (stored?.kind === "scene" && incoming.kind === "scene") {
    return mergeScenes(stored, incoming);
  }
  if (stored?.kind === "slot" && incoming.kind === "slot") {
    return { kept: stored.savedAt > incoming.savedAt ? stored : incoming };
  }
  return { kept: incoming };
}

/** A day's first result stands. */
function mergeDays(stored: SaveOf<"day">, incoming: SaveOf<"day">): Save {
  return {
    ...stored,
    late: stored.late && incoming.late,
    result: stored.result ?? incoming.result,
  };
}

/** Of two runs that went separate ways, the one that got further stands. */
function mergeRuns(stored: SaveOf<"run">, incoming: SaveOf<"run">): Save {
  if (continues(stored.revision, incoming.revision)) {
    return stored;
  }
  const wins = continues(incoming.revision, stored.revision) || incoming.step > stored.step;
  return wins ? incoming : stored;
}

/** Of two scenes that went separate ways, both are kept. */
function mergeScenes(stored: SaveOf<"scene">, incoming: SaveOf<"scene">): Merged {
  if (continues(stored.revision, incoming.revision)) {
    return { kept: stored };
  }
  const losesNothing =
    continues(incoming.revision, stored.revision) ||
    checksum(incoming.bytes) === checksum(stored.bytes);
  return losesNothing ? { kept: incoming } : { kept: incoming, displaced: asSlot(stored) };
}

function continues(later: Revision, earlier: Revision): boolean {
  if (later.sitting === earlier.sitting) {
    return later.number > earlier.number;
  }
  return later.origin?.sitting === earlier.sitting && later.origin.number >= earlier.number;
}

/** Named after its sitting, so that two tabs that keep saving take one slot each and no more. */
function asSlot({ revision, spec, bytes, savedAt }: SaveOf<"scene">): SaveOf<"slot"> {
  const name = "Earlier autosave";
  return { kind: "slot", id: revision.sitting, name, spec, bytes, thumbnail: null, savedAt };
}
