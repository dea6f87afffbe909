import { useEffect, useState } from "preact/hooks";
import type { GameStatus } from "../../protocol/game.ts";

/** Time to see the last hut go, or the last wave fall back, before a card rises. */
const BREATH_MILLISECONDS = 1200;

/** True from a moment after the game has ended. */
export function useEnding({ outcome }: GameStatus): boolean {
  const over = outcome !== "playing";
  const [breathed, setBreathed] = useState(false);

  useEffect(() => {
    setBreathed(false);
    const timer = setTimeout(() => setBreathed(over), BREATH_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [over]);

  return over && breathed;
}
