import { FolderOpen } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { importFile } from "../../storage/files.ts";
import { Button } from "../../ui/button.tsx";
import { describeImport } from "./wording.ts";

/** `onDone` gets a line that tells the player what came of it. */
export function ImportButton({ onDone }: { onDone(report: string): void }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);

  const importChosen = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file) {
      onDone(describeImport(await importFile(file)));
      // Otherwise choosing the same file again would raise no event.
      input.value = "";
    }
  };

  // There is no `accept`: iOS greys out endings that it does not know, and files get renamed.
  return (
    <>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={(event) => importChosen(event.currentTarget)}
      />
      <Button icon={FolderOpen} onClick={() => picker.current?.click()}>
        Import a file
      </Button>
    </>
  );
}
