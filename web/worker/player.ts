import type { Frame, FrameRequest, Layers, WorldTypes } from "../protocol/messages.ts";
import { StepClock } from "./clock.ts";
import type { World } from "./world.ts";

/** Plays one world, frame by frame. */
export class Player<Types extends WorldTypes> {
  private readonly clock = new StepClock();

  constructor(readonly world: World<Types>) {}

  playFrame(request: FrameRequest<Types>): Omit<Frame<Types>, "heapBytes"> {
    const start = performance.now();
    const steps = this.clock.play(this.world, request);
    const stepMilliseconds = steps > 0 ? (performance.now() - start) / steps : null;

    // One slice in every frame, so that a worker with no spare time still finishes a forecast.
    const busy = this.world.useSpareTime();

    const layers = reuse(request.layers, this.world.layerLengths());
    this.world.paint(layers);
    return { status: this.world.status(), layers, busy, stepMilliseconds };
  }
}

/** Only a new world, or one that changed size, needs new buffers. */
function reuse(layers: Layers, lengths: number[]): Layers {
  return lengths.map((length, index) => {
    const layer = layers[index];
    return layer?.length === length ? layer : new Float32Array(length);
  });
}
