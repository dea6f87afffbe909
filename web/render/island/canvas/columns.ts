// Draws the block a screen column at a time. The lens keeps verticals vertical, so a column shows
// one straight line across the ground: walk it from front to back, and paint whatever rises above
// all that has been painted so far.
import type { Point } from "../../../protocol/game.ts";
import { clamp, Height, heightsOf } from "../layers.ts";
import { cellAtOffset, type Lens } from "../lens.ts";
import { decorationSeconds, forecastStrength, type IslandScene, rowsShown } from "../scene.ts";
import { blend, opaque, type Pixel, scaled } from "./colour.ts";
import { Finish, Sample } from "./finish.ts";
import type { Relief } from "./relief.ts";
import { strataAt, strataColour } from "./strata.ts";

/** The line of cells that a column shows: `start` plus `heading` for each cell beyond the focus. */
interface Sightline {
  start: Point;
  heading: Point;
}

/** Steps of the walk are a cell long, or longer where a cell is fewer rows than this. */
const FEWEST_ROWS_A_STEP = 2.5;

/** The range of a line's parameter over which one coordinate is on a grid of this size. */
function crossing(start: number, heading: number, size: number): [number, number] {
  const one = (-0.5 - start) / (heading || 1e-9);
  const other = (size - 0.5 - start) / (heading || 1e-9);
  return [Math.min(one, other), Math.max(one, other)];
}

function blendFour(
  colours: Int32Array,
  cell: number,
  width: number,
  east: number,
  south: number,
): Pixel {
  const upper = blend(colours[cell] as number, colours[cell + 1] as number, east);
  const lower = blend(colours[cell + width] as number, colours[cell + width + 1] as number, east);
  return blend(upper, lower, south);
}

export class Columns {
  private readonly pixels: Int32Array;
  private readonly heights: Float32Array;
  private readonly finish: Finish;
  /** The camera's lens in the image's pixels. */
  private readonly lens: Lens;

  /** `distances` takes how far beyond the focus each pixel's ground is. */
  constructor(
    private readonly scene: IslandScene,
    private readonly relief: Relief,
    private readonly image: ImageData,
    private readonly distances: Int16Array,
    scale: number,
  ) {
    const { lens } = scene.camera;
    this.pixels = new Int32Array(image.data.buffer);
    this.heights = heightsOf(scene);
    this.finish = new Finish(decorationSeconds(scene), forecastStrength(scene), scale);
    this.lens = {
      ...lens,
      centre: { x: lens.centre.x * scale, y: lens.centre.y * scale },
      across: lens.across * scale,
      away: lens.away * scale,
      up: lens.up * scale,
    };
  }

  paint(): void {
    this.pixels.fill(0);
    this.distances.fill(0x7fff);
    for (let column = 0; column < this.image.width; column++) {
      const line = this.sightline(column);
      const [west, east] = crossing(line.start.x, line.heading.x, this.scene.status.width);
      const [south, north] = crossing(line.start.y, line.heading.y, rowsShown(this.scene));
      const nearest = Math.max(west, south, -0.9 / this.lens.convergence);
      const farthest = Math.min(east, north);
      if (nearest < farthest) {
        this.paintColumn(column, line, nearest, farthest, west > south ? 0.82 : 0.94);
      }
    }
  }

  private sightline(column: number): Sightline {
    const { lens } = this;
    const right = (column + 0.5 - lens.centre.x) / lens.across;
    const start = cellAtOffset(lens, { right, beyond: 0 });
    const next = cellAtOffset(lens, { right: right * (1 + lens.convergence), beyond: 1 });
    return { start, heading: { x: next.x - start.x, y: next.y - start.y } };
  }

  private paintColumn(
    column: number,
    line: Sightline,
    nearest: number,
    farthest: number,
    sideBrightness: number,
  ): void {
    const step = Math.max(1, Math.round(FEWEST_ROWS_A_STEP / this.lens.away));
    let front = this.sample(new Sample(), line, nearest);
    let back = new Sample();
    let painted = this.paintSide(column, front, nearest, sideBrightness);
    for (let beyond = nearest; beyond < farthest && painted > 0; ) {
      // Steps keep to one lattice in every column, or neighbouring columns would disagree.
      beyond = Math.min(farthest, (Math.floor(beyond / step) + 1) * step);
      this.sample(back, line, beyond);
      painted = this.paintSpan(column, front, back, painted, beyond);
      const spare = front;
      front = back;
      back = spare;
    }
    this.softenSkyline(column, painted, front.row);
  }

  private rowOf(beyond: number, level: number): number {
    const { lens } = this;
    const rise = beyond * lens.away + (level - lens.level) * lens.up;
    return lens.centre.y - rise / (1 + lens.convergence * beyond);
  }

  private sample(sample: Sample, { start, heading }: Sightline, beyond: number): Sample {
    const { width, height } = this.scene.status;
    const x = clamp(start.x + heading.x * beyond, 0, width - 1.001);
    const y = clamp(start.y + heading.y * beyond, 0, height - 1.001);
    const cell = (y | 0) * width + (x | 0);
    const east = x - (x | 0);
    const south = y - (y | 0);
    const eastShare = (east * 256) | 0;
    const southShare = (south * 256) | 0;
    sample.x = x;
    sample.y = y;
    sample.depth = this.heightAt(4 * cell + Height.depth, 4 * width, east, south);
    const ground = this.heightAt(4 * cell + Height.ground, 4 * width, east, south);
    sample.row = this.rowOf(beyond, ground + Math.max(0, sample.depth));
    sample.land = blendFour(this.relief.land, cell, width, eastShare, southShare);
    sample.water = blendFour(this.relief.water, cell, width, eastShare, southShare);
    sample.covers = blendFour(this.relief.covers, cell, width, eastShare, southShare);
    return sample;
  }

  private heightAt(at: number, stride: number, east: number, south: number): number {
    const { heights } = this;
    const upper = (heights[at] as number) * (1 - east) + (heights[at + 4] as number) * east;
    const lower =
      (heights[at + stride] as number) * (1 - east) + (heights[at + stride + 4] as number) * east;
    return upper + (lower - upper) * south;
  }

  /** Like paintSpan(), returns the highest row painted so far. */
  private paintSide(column: number, edge: Sample, beyond: number, brightness: number): number {
    const { width, height } = this.image;
    const strata = strataAt(this.scene, edge.x, edge.y);
    const { floor, stretch } = this.scene.camera.plinth;
    const knee = Math.min(this.scene.camera.plinth.knee, strata.water);
    const bottom = Math.min(height, Math.round(this.rowOf(beyond, floor)));
    const top = clamp(Math.ceil(edge.row - 0.5), 0, height);
    const pixel = (1 + this.lens.convergence * beyond) / this.lens.up;
    for (let row = top; row < bottom; row++) {
      const drawn = strata.water - (row + 0.5 - edge.row) * pixel;
      const colour = strataColour(strata, Math.max(drawn, knee + (drawn - knee) / stretch), pixel);
      this.pixels[row * width + column] = opaque(
        scaled(colour, brightness, brightness, brightness),
      );
    }
    return top;
  }

  private paintSpan(
    column: number,
    front: Sample,
    back: Sample,
    painted: number,
    beyond: number,
  ): number {
    const { pixels, distances, finish } = this;
    const { width } = this.image;
    const top = Math.max(0, Math.ceil(back.row - 0.5));
    const perRow = 1 / (front.row - back.row);
    for (let row = painted - 1; row >= top; row--) {
      const along = Math.min(1, Math.max(0, (front.row - row - 0.5) * perRow));
      pixels[row * width + column] = opaque(finish.between(front, back, along, column + row));
      distances[row * width + column] = beyond;
    }
    return Math.min(top, painted);
  }

  /** Gives the last row the share of its pixel that the far edge covers. */
  private softenSkyline(column: number, painted: number, edge: number): void {
    const { width, height } = this.image;
    if (painted > 0 && painted < height) {
      const cover = clamp(painted + 0.5 - edge, 0, 1);
      this.image.data[4 * (painted * width + column) + 3] = 255 * cover;
    }
  }
}
