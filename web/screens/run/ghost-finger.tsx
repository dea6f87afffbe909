import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameStatus } from "../../protocol/game.ts";
import { surfaceAt } from "../../render/island/layers.ts";
import { FINGER_OFFSET } from "../island/brush.ts";
import type { IslandControls, IslandSession } from "../island/controls.ts";

const STROKE_MILLISECONDS = 1800;

interface GhostFingerProps {
  session: IslandSession;
  status: GameStatus;
  controls: IslandControls;
}

/** Shows where to touch for the stroke that a level suggests, which is a little below it. */
export function GhostFinger({ session, status, controls }: GhostFingerProps): JSX.Element | null {
  const { camera } = controls;
  const finger = useRef<HTMLDivElement>(null);
  const [view, setView] = useState(camera.revision);
  useLayoutEffect(() => controls.viewChanged.listen(() => setView(camera.revision)), [controls]);

  const stroke = status.hand || status.outcome !== "playing" ? [] : (status.guidance?.stroke ?? []);
  useLayoutEffect(() => {
    const keyframes = stroke.map(({ x, y }) => {
      const pixel = camera.project(x, y, surfaceAt(session.frame, x, y));
      return { transform: `translate(${pixel.x}px, ${pixel.y + FINGER_OFFSET}px)` };
    });
    const thereAndBack = [...keyframes, ...[...keyframes].reverse()];
    const timing = { duration: 2 * STROKE_MILLISECONDS, iterations: Number.POSITIVE_INFINITY };
    const animation = finger.current?.animate(thereAndBack, timing);
    return () => animation?.cancel();
  }, [view, JSON.stringify(stroke)]);

  return stroke.length > 0 ? <div ref={finger} class="ghost" /> : null;
}
