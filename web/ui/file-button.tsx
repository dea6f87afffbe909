import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./button.tsx";

interface FileButtonProps {
  icon: LucideIcon;
  onFile(file: File): Promise<void>;
  children: ComponentChildren;
}

/** Asks the player for a file. */
export function FileButton({ icon, onFile, children }: FileButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);

  const takeChosen = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file) {
      await onFile(file);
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
        onChange={(event) => takeChosen(event.currentTarget)}
      />
      <Button icon={icon} onClick={() => picker.current?.click()}>
        {children}
      </Button>
    </>
  );
}
