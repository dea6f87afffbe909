// Reads Chromium's performance traces.

export interface TraceEvent {
  name: string;
  tid: number;
  /** Microseconds: when it began, and how long it took by the clock and by its thread's own time. */
  ts: number;
  dur?: number;
  tdur?: number;
}

/** The events of the thread that draws, in order. */
export function pageEvents(events: TraceEvent[]): TraceEvent[] {
  const thread = events.find(({ name }) => name === "FireAnimationFrame")?.tid;
  return events.filter(({ tid }) => tid === thread).sort((first, second) => first.ts - second.ts);
}

export function outermost(events: TraceEvent[], names: string[]): TraceEvent[] {
  let end = 0;
  return events.filter(({ name, ts, dur = 0 }) => {
    const outer = names.includes(name) && ts >= end;
    end = outer ? ts + dur : end;
    return outer;
  });
}

/** Milliseconds of the thread's own time, which other programs do not lengthen. */
export function totalOf(events: TraceEvent[]): number {
  return events.reduce((sum, { tdur = 0 }) => sum + tdur, 0) / 1000;
}
