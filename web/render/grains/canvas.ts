import { type GridSize, lightSizeOf, PHASE_STRIDE } from "../../protocol/grains.ts";
import type { Layers } from "../../protocol/messages.ts";
import type { Renderer, Viewport } from "../renderer.ts";
import { type GrainsScene, SKY_BOTTOM, SKY_TOP, SURROUND } from "./scene.ts";

/** Composes the picture at a pixel to a cell, then stretches it once, with hard edges. */
export class CanvasGrainsRenderer implements Renderer<GrainsScene> {
  private readonly composer = new Composer();

  constructor(private readonly context: CanvasRenderingContext2D) {}

  draw({ size, layers, placement }: GrainsScene, { width, height, pixelRatio }: Viewport): void {
    const { context } = this;
    const { left, top, scale } = placement;
    context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
    context.fillStyle = `rgb(${SURROUND})`;
    context.fillRect(0, 0, width + 1, height + 1);
    context.imageSmoothingEnabled = false;
    const picture = this.composer.compose(size, layers);
    context.drawImage(picture, left, top, size.width * scale, size.height * scale);
  }

  dispose(): void {}
}

/** Lays a frame's body over the sky and adds its light, on a canvas of the grid's own size. */
export class Composer {
  private readonly body = new Plane();
  private readonly light = new Plane();

  compose(size: GridSize, layers: Layers): HTMLCanvasElement {
    const [body, light] = layers.map((layer) => new Uint8Array(layer.buffer));
    const lightSize = lightSizeOf(size);
    this.body.show(size, body, layOverSky);
    this.light.show(lightSize, light);
    const { context } = this.body;
    context.globalCompositeOperation = "lighter";
    context.drawImage(this.light.context.canvas, 0, 0, 2 * lightSize.width, 2 * lightSize.height);
    return context.canvas;
  }
}

class Plane {
  readonly context = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  private image = new ImageData(1, 1);

  show(size: GridSize, pixels: ArrayLike<number> = [], retouch?: (image: ImageData) => void): void {
    if (this.image.width !== size.width || this.image.height !== size.height) {
      this.image = new ImageData(size.width, size.height);
      this.context.canvas.width = size.width;
      this.context.canvas.height = size.height;
    }
    this.image.data.set(pixels);
    retouch?.(this.image);
    this.context.putImageData(this.image, 0, 0);
  }
}

/** The sky shows through air and other gases. Every pixel ends opaque. */
function layOverSky({ data, width, height }: ImageData): void {
  for (let y = 0; y < height; y++) {
    const [red, green, blue] = [skyAt(0, y / height), skyAt(1, y / height), skyAt(2, y / height)];
    for (let index = 4 * y * width; index < 4 * (y + 1) * width; index += 4) {
      if ((data[index + 3] as number) < PHASE_STRIDE) {
        data[index] = (data[index] as number) + red;
        data[index + 1] = (data[index + 1] as number) + green;
        data[index + 2] = (data[index + 2] as number) + blue;
      }
      data[index + 3] = 255;
    }
  }
}

function skyAt(channel: 0 | 1 | 2, down: number): number {
  return SKY_TOP[channel] + (SKY_BOTTOM[channel] - SKY_TOP[channel]) * down * down;
}
