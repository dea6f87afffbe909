import {
  type Contact,
  difference,
  distance,
  type Gestures,
  type ScreenPoint,
  type ViewChange,
} from "./gestures.ts";

// The two fingers of a pinch never land together, so the first one pours nothing until it has
// stayed alone for this long or has moved this far.
const SECOND_FINGER_MILLISECONDS = 130;
const STROKE_PIXELS = 10;

type Phase =
  | { name: "idle" }
  | { name: "undecided"; start: ScreenPoint; since: number }
  | { name: "stroke" }
  /** The finger has gone, and its tap is being poured. */
  | { name: "tap" }
  | { name: "pinch" };

/** Tells one finger's stroke from two fingers' pinch. */
export class TouchInput {
  private readonly fingers = new Map<number, ScreenPoint>();
  private phase: Phase = { name: "idle" };
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly gestures: Gestures) {}

  down(finger: number, point: ScreenPoint, time: number): void {
    this.endStroke(time);
    this.fingers.set(finger, point);
    if (this.fingers.size > 1) {
      this.phase = { name: "pinch" };
      return;
    }
    this.phase = { name: "undecided", start: point, since: time };
    this.gestures.aim(touching(point));
    this.timer = setTimeout(() => {
      this.stroke(this.fingers.get(finger) ?? point, time + SECOND_FINGER_MILLISECONDS);
    }, SECOND_FINGER_MILLISECONDS);
  }

  move(finger: number, point: ScreenPoint, time: number): void {
    if (!this.fingers.has(finger)) {
      return;
    }
    const before = [...this.fingers.values()];
    this.fingers.set(finger, point);

    if (this.phase.name === "pinch") {
      this.pinch(before, [...this.fingers.values()]);
    } else if (this.phase.name !== "undecided") {
      this.stroke(point, time);
    } else if (distance(this.phase.start, point) > STROKE_PIXELS) {
      this.stroke(this.phase.start, time);
      this.stroke(point, time);
    }
  }

  up(finger: number, time: number): void {
    if (!this.fingers.delete(finger)) {
      return;
    }
    if (this.phase.name === "undecided") {
      this.tap(this.phase.start, time, time - this.phase.since);
    } else if (this.phase.name === "stroke") {
      this.endStroke(time);
    }
  }

  /** The system has taken the touches, or the page has gone out of sight. */
  cancel(time: number): void {
    this.fingers.clear();
    this.endStroke(time);
  }

  private stroke(point: ScreenPoint, time: number): void {
    clearTimeout(this.timer);
    this.phase = { name: "stroke" };
    this.gestures.use(touching(point), time);
  }

  /** A tap is known only once it is over, so it pours afterwards for as long as it lasted. */
  private tap(point: ScreenPoint, time: number, milliseconds: number): void {
    this.stroke(point, time);
    this.phase = { name: "tap" };
    this.timer = setTimeout(() => this.endStroke(time + milliseconds), milliseconds);
  }

  private endStroke(time: number): void {
    clearTimeout(this.timer);
    if (this.phase.name === "stroke" || this.phase.name === "tap") {
      this.gestures.lift(time);
    }
    this.phase = { name: "idle" };
    this.gestures.aim(null);
  }

  private pinch(before: ScreenPoint[], after: ScreenPoint[]): void {
    const from = spanOf(before);
    const to = spanOf(after);
    if (from && to) {
      this.gestures.changeView(changeBetween(from, to));
    }
  }
}

interface Span {
  centre: ScreenPoint;
  length: number;
  angle: number;
}

function spanOf([first, second]: ScreenPoint[]): Span | null {
  if (!first || !second) {
    return null;
  }
  return {
    centre: { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 },
    length: Math.max(1, distance(first, second)),
    angle: Math.atan2(second.y - first.y, second.x - first.x),
  };
}

function changeBetween(from: Span, to: Span): ViewChange {
  const turn = to.angle - from.angle;
  return {
    centre: to.centre,
    pan: difference(from.centre, to.centre),
    scale: to.length / from.length,
    // The angle jumps by a whole turn where the fingers pass due west of each other.
    turn: Math.atan2(Math.sin(turn), Math.cos(turn)),
  };
}

function touching(point: ScreenPoint): Contact {
  return { ...point, device: "touch", removing: false };
}
