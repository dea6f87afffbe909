import { X } from "lucide-preact";
import { type ComponentChildren, createPortal, type JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./button.tsx";

interface SheetProps {
  title: string;
  /** Without this, only the sheet's own buttons lead on. */
  onClose?: () => void;
  /** A key that closes it, as Escape does: the one that opened it. */
  closeKey?: string;
  children: ComponentChildren;
}

/** A card over the live world. It is not a <dialog> because Safari has none before 15.4. */
export function Sheet({ title, onClose, closeKey, children }: SheetProps): JSX.Element {
  const card = useRef<HTMLDivElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    card.current?.focus();
    return () => opener?.focus();
  }, []);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Escape" || event.key.toLowerCase() === closeKey) {
      onClose?.();
    } else if (event.key === "Tab" && card.current) {
      keepFocusIn(card.current, event);
    }
  };

  return createPortal(
    <div
      class="veil"
      onPointerDown={(event) => event.target === event.currentTarget && onClose?.()}
    >
      <div
        ref={card}
        class="sheet"
        role="dialog"
        aria-modal="true"
        aria-labelledby={titleId}
        tabIndex={-1}
        onKeyDown={onKeyDown}
      >
        <div class="sheet-head">
          <h2 id={titleId}>{title}</h2>
          {onClose && <IconButton icon={X} label="Close" onClick={onClose} />}
        </div>
        <div class="sheet-body">{children}</div>
      </div>
    </div>,
    document.body,
  );
}

function keepFocusIn(card: HTMLElement, tab: KeyboardEvent): void {
  const stops = [...card.querySelectorAll<HTMLElement>("a, button:enabled, input, textarea")];
  if (tab.shiftKey) {
    stops.reverse();
  }
  const atTheEnd = document.activeElement === stops[stops.length - 1];
  if (atTheEnd || document.activeElement === card) {
    tab.preventDefault();
    stops[0]?.focus();
  }
}
