import { FolderOpen } from "lucide-preact";
import type { JSX } from "preact";
import { importFile } from "../../storage/files.ts";
import { FileButton } from "../../ui/file-button.tsx";
import { describeImport } from "./wording.ts";

/** `onDone` gets a line that tells the player what came of it. */
export function ImportButton({ onDone }: { onDone(report: string): void }): JSX.Element {
  const take = async (file: File): Promise<void> => onDone(describeImport(await importFile(file)));
  return (
    <FileButton icon={FolderOpen} onFile={take}>
      Import a file
    </FileButton>
  );
}
