import type { Point } from "../../../protocol/game.ts";
import { surfaceAt } from "../layers.ts";
import { offsetFromFocus } from "../lens.ts";
import { decorationSeconds, type IslandScene, rowsShown } from "../scene.ts";
import type { Art } from "./art.ts";

/** A flat picture that faces the viewer. Its middle and its size are in CSS pixels. */
export interface Sprite extends Point {
  art: Art;
  width: number;
  height: number;
  /** Radians clockwise about its middle. */
  angle: number;
  /** Land that is less far beyond the focus than this hides it. */
  beyond: number;
  /** Sprites are drawn from the highest of these to the lowest. */
  order: number;
  opacity: number;
}

export interface Placing {
  /** In cells, unless the sprite is in the sky. */
  size: number;
  /** The height of its foot; the surface by default. */
  level?: number;
  /** Cells to the right of that, and above it, without the stretch of heights. */
  aside?: number;
  lift?: number;
  /** Its height over its width. */
  stretch?: number;
  angle?: number;
  opacity?: number;
  /** How far down the picture its foot is. */
  foot?: number;
  /** Whether it shows through land in front of it, and whether through other sprites too. */
  throughLand?: boolean;
  onTop?: boolean;
}

export const STANDING = 0.76;
export const IN_THE_SKY = 1e4;
export const IN_FRONT = -1e4;

/** A repeatable number from 0 to 1 for any pair of integers. */
export function scatter(first: number, second: number): number {
  const mixed = Math.imul(first * 7919 + second * 104729 + 1, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) / 0x1000000;
}

export function isNear(first: Point, second: Point, cells: number): boolean {
  return (first.x - second.x) ** 2 + (first.y - second.y) ** 2 < cells * cells;
}

/** Collects one frame's sprites. */
export class Stage {
  readonly sprites: Sprite[] = [];
  readonly seconds: number;

  constructor(readonly scene: IslandScene) {
    this.seconds = decorationSeconds(scene);
  }

  /** How far, from 0 to 1, the looping particle with this number is through its life. */
  age(particle: number, lifeSeconds: number): number {
    return (this.seconds / lifeSeconds + particle * 0.618) % 1;
  }

  /** The cells that span this many CSS pixels, for signs that keep their size at any zoom. */
  cells(pixels: number): number {
    return pixels / this.scene.camera.lens.across;
  }

  /** The angle on the screen of the level line from one cell to another. */
  bearing(from: Point, to: Point): number {
    const { camera, status } = this.scene;
    const start = camera.project(from.x, from.y, status.seaLevel);
    const end = camera.project(to.x, to.y, status.seaLevel);
    return Math.atan2(end.y - start.y, end.x - start.x);
  }

  place(art: Art, { x, y }: Point, placing: Placing): void {
    const { scene } = this;
    if (y > rowsShown(scene)) {
      return;
    }
    const { size, aside = 0, lift = 0, stretch = 1, angle = 0, opacity = 1, foot = 0.5 } = placing;
    const at = scene.camera.project(x, y, placing.level ?? surfaceAt(scene, x, y));
    const width = size * at.scale;
    // Its lower edge overlaps ground that is nearer than its foot.
    const nearest = offsetFromFocus(scene.camera.lens, x, y).beyond - 1 - 0.5 * size;
    this.sprites.push({
      art,
      x: at.x + aside * at.scale,
      y: at.y - lift * at.scale + width * stretch * (0.5 - foot),
      width,
      height: width * stretch,
      angle,
      beyond: placing.onTop || placing.throughLand ? IN_FRONT : nearest,
      order: placing.onTop ? IN_FRONT : nearest,
      opacity,
    });
  }

  hangInSky(art: Art, { x, y }: Point, { size, stretch = 1, opacity = 1 }: Placing): void {
    const height = size * stretch;
    const far = { beyond: IN_THE_SKY, order: IN_THE_SKY };
    this.sprites.push({ art, x, y, width: size, height, angle: 0, opacity, ...far });
  }
}
