import { difference, type Gestures, type ScreenPoint } from "./gestures.ts";

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
const PIXELS_PER_WHEEL_LINE = 30;
const ZOOM_PER_WHEEL_PIXEL = 0.0015;

/** Left uses the tool, right removes, and middle or Alt drags the view. A pen counts as a mouse. */
export class MouseInput {
  private held: "tool" | "remover" | "view" | null = null;
  private last: ScreenPoint = { x: 0, y: 0 };

  constructor(private readonly gestures: Gestures) {}

  down(event: PointerEvent, point: ScreenPoint): void {
    if (event.button === MIDDLE_BUTTON || event.altKey) {
      this.held = "view";
      this.gestures.aim(null);
    } else {
      this.held = event.button === RIGHT_BUTTON ? "remover" : "tool";
    }
    this.last = point;
    this.move(event, point);
  }

  move(event: PointerEvent, point: ScreenPoint): void {
    const contact = { ...point, device: "mouse", removing: this.held === "remover" } as const;
    if (this.held === null) {
      this.gestures.aim(contact);
    } else if (this.held === "view" && event.shiftKey) {
      const pan = difference(this.last, point);
      this.gestures.changeView({ centre: point, pan, scale: 1, turn: 0 });
    } else if (this.held === "view") {
      this.gestures.dragView(difference(this.last, point));
    } else {
      this.gestures.use(contact, event.timeStamp);
    }
    this.last = point;
  }

  up(time: number): void {
    if (this.held === "tool" || this.held === "remover") {
      this.gestures.lift(time);
    }
    this.held = null;
  }

  wheel(event: WheelEvent, centre: ScreenPoint): void {
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE;
    const scale = Math.exp(-event.deltaY * unit * ZOOM_PER_WHEEL_PIXEL);
    this.gestures.changeView({ centre, pan: { x: 0, y: 0 }, scale, turn: 0 });
  }
}
