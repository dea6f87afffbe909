// The classic rules in float64, stage by stage, as plainly as they can be written. The C++ core is
// tested against this for its results and measured against it for its speed. To be a fair baseline
// it keeps to flat arrays and plain loops, and neither allocates nor calls a function for a cell.
// biome-ignore-all lint/style/noNonNullAssertion: every index is on the grid
import type { Scene } from "./scenes.ts";

const dt = 0.05;

export const classicParameters = {
  gravity: 10,
  damping: 0.98,
  lavaGravity: 2.5,
  lavaDamping: 0.92,
  siltCapacity: 0.05,
  erodeRate: 0.3,
  depositRate: 0.5,
  talusDry: 0.8,
  talusWet: 0.35,
  wetDepth: 0.05,
  slumpShare: 0.2,
  coolRate: 0.004,
  quenchRate: 0.6,
  boilRate: 0.4,
} as const;

/** The flux out of each cell through each of its sides. */
type Pipes = Record<"north" | "south" | "east" | "west", Float64Array>;

export class ClassicModel {
  readonly rock: Float64Array;
  readonly sand: Float64Array;
  readonly water: Float64Array;
  readonly lava: Float64Array;
  readonly silt: Float64Array;

  private readonly width: number;
  private readonly height: number;
  private readonly waterPipes: Pipes;
  private readonly lavaPipes: Pipes;
  private readonly speed: Float64Array;
  /** Scratch: the surface that a stage works from, and the changes that it gathers. */
  private readonly level: Float64Array;
  private readonly change: Float64Array;
  private seaLevel: number | null = null;
  private wave = { height: 0, stepsLeft: 0 };

  constructor({ width, height, layers }: Scene) {
    const grid = (): Float64Array => new Float64Array(width * height);
    this.width = width;
    this.height = height;
    this.rock = Float64Array.from(layers.rock);
    this.sand = Float64Array.from(layers.sand);
    this.water = Float64Array.from(layers.water);
    this.lava = Float64Array.from(layers.lava);
    this.silt = Float64Array.from(layers.silt);
    this.waterPipes = { north: grid(), south: grid(), east: grid(), west: grid() };
    this.lavaPipes = { north: grid(), south: grid(), east: grid(), west: grid() };
    this.speed = grid();
    this.level = grid();
    this.change = grid();
  }

  setSea(level: number): void {
    this.seaLevel = level;
  }

  liftNorthEdge(height: number, seconds: number): void {
    this.wave = { height, stepsLeft: Math.round(seconds / dt) };
  }

  step(count: number): void {
    const { gravity, damping, lavaGravity, lavaDamping } = classicParameters;
    for (let done = 0; done < count; done++) {
      this.measureLevel(1, 0);
      this.pipe(this.lavaPipes, this.lava, lavaGravity, lavaDamping);
      this.settle(this.lavaPipes, this.lava, null);
      this.measureLevel(1, 1);
      this.pipe(this.waterPipes, this.water, gravity, damping);
      this.carrySilt();
      this.settle(this.waterPipes, this.water, this.speed);
      this.erode();
      this.measureLevel(0, 0);
      this.slump();
      this.heat();
      this.meetSea();
    }
  }

  /** The top of the ground, with each fluid counted once or not at all. */
  private measureLevel(withLava: 0 | 1, withWater: 0 | 1): void {
    const { rock, sand, lava, water, level } = this;
    for (let cell = 0; cell < level.length; cell++) {
      level[cell] = rock[cell]! + sand[cell]! + withLava * lava[cell]! + withWater * water[cell]!;
    }
  }

  private pipe(pipes: Pipes, depth: Float64Array, gravity: number, damping: number): void {
    const { width, height, level } = this;
    const { north, south, east, west } = pipes;
    const drive = dt * gravity;
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0; x < width; x++, cell++) {
        const own = level[cell]!;
        const dropNorth = y > 0 ? own - level[cell - width]! : 0;
        const dropSouth = y < height - 1 ? own - level[cell + width]! : 0;
        const dropEast = x < width - 1 ? own - level[cell + 1]! : 0;
        const dropWest = x > 0 ? own - level[cell - 1]! : 0;
        const toNorth = Math.max(0, north[cell]! * damping + drive * dropNorth);
        const toSouth = Math.max(0, south[cell]! * damping + drive * dropSouth);
        const toEast = Math.max(0, east[cell]! * damping + drive * dropEast);
        const toWest = Math.max(0, west[cell]! * damping + drive * dropWest);
        const leaving = dt * (toNorth + toSouth + toEast + toWest);
        const share = leaving > depth[cell]! ? depth[cell]! / leaving : 1;
        north[cell] = toNorth * share;
        south[cell] = toSouth * share;
        east[cell] = toEast * share;
        west[cell] = toWest * share;
      }
    }
  }

  private carrySilt(): void {
    const { width, height, water, silt, change: carried } = this;
    const { north, south, east, west } = this.waterPipes;
    for (let cell = 0; cell < silt.length; cell++) {
      carried[cell] = water[cell]! > 1e-12 ? (dt * silt[cell]!) / water[cell]! : 0;
    }
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0; x < width; x++, cell++) {
        const arriving =
          (y > 0 ? south[cell - width]! * carried[cell - width]! : 0) +
          (y < height - 1 ? north[cell + width]! * carried[cell + width]! : 0) +
          (x < width - 1 ? west[cell + 1]! * carried[cell + 1]! : 0) +
          (x > 0 ? east[cell - 1]! * carried[cell - 1]! : 0);
        const leaving = (north[cell]! + south[cell]! + east[cell]! + west[cell]!) * carried[cell]!;
        silt[cell] = silt[cell]! + arriving - leaving;
      }
    }
  }

  private settle(pipes: Pipes, depth: Float64Array, speed: Float64Array | null): void {
    const { width, height } = this;
    const { north, south, east, west } = pipes;
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0; x < width; x++, cell++) {
        const netNorth = (y > 0 ? south[cell - width]! : 0) - north[cell]!;
        const netSouth = (y < height - 1 ? north[cell + width]! : 0) - south[cell]!;
        const netEast = (x < width - 1 ? west[cell + 1]! : 0) - east[cell]!;
        const netWest = (x > 0 ? east[cell - 1]! : 0) - west[cell]!;
        depth[cell] = Math.max(0, depth[cell]! + dt * (netNorth + netSouth + netEast + netWest));
        if (speed !== null) {
          const eastward = (netWest - netEast) / 2;
          const southward = (netNorth - netSouth) / 2;
          speed[cell] = Math.sqrt(eastward * eastward + southward * southward);
        }
      }
    }
  }

  private erode(): void {
    const { sand, silt, speed } = this;
    const { siltCapacity, erodeRate, depositRate } = classicParameters;
    for (let cell = 0; cell < sand.length; cell++) {
      const shortfall = siltCapacity * Math.min(speed[cell]!, 4) - silt[cell]!;
      const lifted =
        shortfall > 0
          ? Math.min(sand[cell]!, erodeRate * shortfall * dt)
          : depositRate * shortfall * dt;
      sand[cell] = sand[cell]! - lifted;
      silt[cell] = silt[cell]! + lifted;
    }
  }

  private slump(): void {
    const { width, height, sand, water, level, change } = this;
    const { talusDry, talusWet, wetDepth, slumpShare } = classicParameters;
    change.fill(0);
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0; x < width; x++, cell++) {
        const footing = level[cell]! - (water[cell]! > wetDepth ? talusWet : talusDry);
        const toNorth = y > 0 ? Math.max(0, footing - level[cell - width]!) : 0;
        const toSouth = y < height - 1 ? Math.max(0, footing - level[cell + width]!) : 0;
        const toEast = x < width - 1 ? Math.max(0, footing - level[cell + 1]!) : 0;
        const toWest = x > 0 ? Math.max(0, footing - level[cell - 1]!) : 0;
        const excess = toNorth + toSouth + toEast + toWest;
        if (excess > 0) {
          // A move off the grid is zero, so it may as well land on the cell itself.
          const share = Math.min(slumpShare, sand[cell]! / excess);
          change[cell]! -= excess * share;
          change[y > 0 ? cell - width : cell]! += toNorth * share;
          change[y < height - 1 ? cell + width : cell]! += toSouth * share;
          change[x < width - 1 ? cell + 1 : cell]! += toEast * share;
          change[x > 0 ? cell - 1 : cell]! += toWest * share;
        }
      }
    }
    for (let cell = 0; cell < sand.length; cell++) {
      sand[cell] = Math.max(0, sand[cell]! + change[cell]!);
    }
  }

  private heat(): void {
    const { rock, lava, water } = this;
    const { wetDepth, coolRate, quenchRate, boilRate } = classicParameters;
    for (let cell = 0; cell < lava.length; cell++) {
      if (lava[cell]! > 0) {
        const wet = water[cell]! > wetDepth;
        const cooled = Math.min(lava[cell]!, dt * (wet ? coolRate + quenchRate : coolRate));
        lava[cell] = lava[cell]! - cooled;
        rock[cell] = rock[cell]! + cooled;
        if (wet && lava[cell]! > 0.001) {
          water[cell] = Math.max(0, water[cell]! - dt * boilRate);
        }
      }
    }
  }

  private meetSea(): void {
    const { width, height, seaLevel, wave } = this;
    if (seaLevel === null) {
      return;
    }
    this.holdEdge(0, width, height, seaLevel);
    this.holdEdge(width - 1, width, height, seaLevel);
    this.holdEdge((height - 1) * width, 1, width, seaLevel);
    this.holdEdge(0, 1, width, seaLevel + (wave.stepsLeft > 0 ? wave.height : 0));
    wave.stepsLeft--;
  }

  private holdEdge(first: number, stride: number, count: number, level: number): void {
    const { rock, sand, lava, water } = this;
    for (let cell = first; cell < first + count * stride; cell += stride) {
      water[cell] = Math.max(0, level - rock[cell]! - sand[cell]! - lava[cell]!);
    }
  }
}
