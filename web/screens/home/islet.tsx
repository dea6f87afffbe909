import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { core } from "../../app/core.ts";
import { sketchFromAbove } from "../../render/island/sketch.ts";
import { useLoaded } from "../../ui/hooks.ts";

const LEVEL_SIZE = 96;

/** A level's own island, as a chart shows it. */
export function Islet({ level }: { level: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const preview = useLoaded(() => core.value.ask("previewLevel", { level }), [level]);

  useEffect(() => {
    if (preview) {
      canvas.current?.getContext("2d")?.putImageData(sketchFromAbove(preview), 0, 0);
    }
  }, [preview]);

  return <canvas ref={canvas} class="islet" width={LEVEL_SIZE} height={LEVEL_SIZE} />;
}
