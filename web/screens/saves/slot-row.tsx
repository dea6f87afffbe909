import { Download, Trash2, X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { exportSaves } from "../../storage/files.ts";
import type { Slot } from "../../storage/slots.ts";
import { IconButton } from "../../ui/button.tsx";
import { download } from "../../ui/download.ts";
import { fileNameFor } from "./wording.ts";

interface SlotRowProps {
  slot: Slot;
  onOpen(): void;
  onDelete(): void;
}

const dateAndTime: Intl.DateTimeFormatOptions = { dateStyle: "medium", timeStyle: "short" };

/** Deleting takes a second tap, on the other button, so that a double tap deletes nothing. */
export function SlotRow({ slot, onOpen, onDelete }: SlotRowProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const savedAt = new Date(slot.savedAt).toLocaleString(undefined, dateAndTime);
  const exportSlot = (): void => download(exportSaves([slot]), fileNameFor(slot.name));

  return (
    <li class={isAsking ? "slot asking" : "slot"}>
      <button class="slot-open" type="button" onClick={onOpen}>
        <Thumbnail png={slot.thumbnail} />
        <span>
          <bdi>{slot.name}</bdi>
          <small>{isAsking ? "Delete it for good?" : savedAt}</small>
        </span>
      </button>
      <IconButton
        icon={isAsking ? Trash2 : Download}
        label={`${isAsking ? "Yes, delete" : "Export"} ${slot.name}`}
        onClick={isAsking ? onDelete : exportSlot}
      />
      <IconButton
        icon={isAsking ? X : Trash2}
        label={`${isAsking ? "Keep" : "Delete"} ${slot.name}`}
        onClick={() => setAsking(!isAsking)}
      />
    </li>
  );
}

function Thumbnail({ png }: { png: Uint8Array | null }): JSX.Element {
  const address = useMemo(
    () => png && URL.createObjectURL(new Blob([png.slice()], { type: "image/png" })),
    [png],
  );
  useEffect(() => () => address && URL.revokeObjectURL(address), [address]);
  return <img class="thumbnail" src={address ?? "./icons/icon.svg"} alt="" />;
}
