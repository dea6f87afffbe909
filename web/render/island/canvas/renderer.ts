// The island without WebGL2: the same backdrop and sprites, round a block drawn pixel by pixel.
import type { Point } from "../../../protocol/game.ts";
import type { Renderer, Viewport } from "../../renderer.ts";
import { Backdrop } from "../backdrop.ts";
import { blockOf, cornersOf } from "../framing.ts";
import { clamp, surfaceAt } from "../layers.ts";
import { type Brush, type IslandScene, rowsShown } from "../scene.ts";
import { paintAtlas, tileOf } from "../sprites/atlas.ts";
import { listSprites } from "../sprites/sprites.ts";
import { IN_THE_SKY, type Sprite } from "../sprites/stage.ts";
import { cssColour } from "./colour.ts";
import { Columns } from "./columns.ts";
import { Relief } from "./relief.ts";

const ATLAS_TILE_PIXELS = 96;
/** The most pixels that the block's image may have, at each quality. */
const IMAGE_PIXELS = [150_000, 240_000, 400_000] as const;
const BRUSH_SEGMENTS = 32;
const SHADOW_RINGS = 5;

export class CanvasIslandRenderer implements Renderer<IslandScene> {
  private readonly atlas = paintAtlas(ATLAS_TILE_PIXELS);
  private readonly backdrop = new Backdrop();
  private readonly relief = new Relief();
  private readonly block = document.createElement("canvas");
  private image = new ImageData(1, 1);
  private distances = new Int16Array(1);
  private revision: number | null = null;

  constructor(private readonly pen: CanvasRenderingContext2D) {}

  draw(scene: IslandScene, viewport: Viewport): void {
    const { pen } = this;
    const { width, height } = viewport;
    const sprites = listSprites(scene, viewport);
    const scale = this.paintBlock(scene, viewport);
    this.backdrop.repaint(scene.camera, viewport);
    pen.setTransform(pen.canvas.width / width, 0, 0, pen.canvas.height / height, 0, 0);
    pen.drawImage(this.backdrop.canvas, 0, 0, width, height);
    this.drawSprites(sprites.filter(({ beyond }) => beyond === IN_THE_SKY));
    this.drawShadow(scene);
    pen.drawImage(this.block, 0, 0, this.block.width / scale, this.block.height / scale);
    if (scene.brush) {
      this.drawBrush(scene, scene.brush);
    }
    this.drawSprites(sprites.filter((sprite) => this.inSight(sprite, scale)));
  }

  /** Safari keeps a canvas's memory until its size is zero. */
  dispose(): void {
    for (const canvas of [this.atlas, this.backdrop.canvas, this.block]) {
      canvas.width = 0;
    }
  }

  /** Returns the image's pixels to a CSS pixel. */
  private paintBlock(scene: IslandScene, { width, height, pixelRatio, quality }: Viewport): number {
    const scale = Math.min(pixelRatio, Math.sqrt(IMAGE_PIXELS[quality] / (width * height)));
    this.fitImage(Math.ceil(width * scale), Math.ceil(height * scale));
    if (this.revision !== scene.revision) {
      this.revision = scene.revision;
      this.relief.shade(scene);
    }
    new Columns(scene, this.relief, this.image, this.distances, scale).paint();
    this.block.getContext("2d")?.putImageData(this.image, 0, 0);
    return scale;
  }

  private fitImage(width: number, height: number): void {
    if (this.image.width !== width || this.image.height !== height) {
      this.image = new ImageData(width, height);
      this.distances = new Int16Array(width * height);
      this.block.width = width;
      this.block.height = height;
    }
  }

  /** A sprite is shown or hidden whole, by the ground at its middle. */
  private inSight({ left, top, width, height, beyond }: Sprite, scale: number): boolean {
    const column = clamp(Math.floor((left + width / 2) * scale), 0, this.image.width - 1);
    const row = clamp(Math.floor((top + height / 2) * scale), 0, this.image.height - 1);
    const ground = this.distances[row * this.image.width + column] as number;
    return beyond !== IN_THE_SKY && beyond <= ground;
  }

  private drawSprites(sprites: Sprite[]): void {
    const side = ATLAS_TILE_PIXELS;
    for (const { art, left, top, width, height, opacity } of sprites) {
      const { column, row } = tileOf(art);
      this.pen.globalAlpha = opacity;
      this.pen.drawImage(
        this.atlas,
        column * side,
        row * side,
        side,
        side,
        left,
        top,
        width,
        height,
      );
    }
    this.pen.globalAlpha = 1;
  }

  /** Ever wider strokes round the block's foot add up to a soft shadow. */
  private drawShadow(scene: IslandScene): void {
    const { camera, status } = scene;
    const foot = cornersOf(blockOf({ width: status.width, height: rowsShown(scene) }));
    this.trace(foot.map(({ x, y }) => camera.project(x, y, camera.plinth.floor)));
    this.pen.closePath();
    for (let ring = 1; ring <= SHADOW_RINGS; ring++) {
      this.stroke(cssColour("SHADOW", 0.055), ring * ring * 1.3 + 2);
    }
  }

  private drawBrush(scene: IslandScene, { x, y, radius, state }: Brush): void {
    const rim = Array.from({ length: BRUSH_SEGMENTS + 1 }, (_, segment) => {
      const angle = 2 * Math.PI * (segment / BRUSH_SEGMENTS - 1 / 8);
      const east = x + radius * Math.cos(angle);
      const south = Math.min(y + radius * Math.sin(angle), rowsShown(scene) - 0.5);
      return scene.camera.project(east, south, surfaceAt(scene, east, south));
    });
    const slash = state === "blocked" ? rim.slice(BRUSH_SEGMENTS / 2, BRUSH_SEGMENTS / 2 + 1) : [];
    this.trace([...rim, ...slash]);
    this.stroke(cssColour("SHADOW", 0.45), 4.4);
    this.stroke(
      cssColour(state === "blocked" ? "REFUSAL" : "FOAM"),
      state === "hovering" ? 1.8 : 2.6,
    );
  }

  private trace(points: Point[]): void {
    this.pen.beginPath();
    for (const { x, y } of points) {
      this.pen.lineTo(x, y);
    }
  }

  private stroke(colour: string, width: number): void {
    this.pen.strokeStyle = colour;
    this.pen.lineWidth = width;
    this.pen.lineJoin = "round";
    this.pen.stroke();
  }
}
