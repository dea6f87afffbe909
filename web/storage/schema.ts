// Every kind of save, as version 1 of the format has it.
import * as v from "valibot";
import { type Opened, unseal } from "./envelope.ts";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const date = v.pipe(v.string(), v.isoDate());
export const bytes = v.instance<new () => Uint8Array>(Uint8Array);

const settings = v.object({
  muted: v.boolean(),
  halfSpeed: v.boolean(),
  /** Null follows the device's own setting. */
  reducedMotion: v.nullable(v.boolean()),
  vibration: v.boolean(),
  forecastShown: v.boolean(),
});

const dailyResult = v.object({
  litByWave: v.array(count),
  wavesSurvivedByHut: v.array(count),
  sandLeft: v.number(),
  halfSpeed: v.boolean(),
  replayCode: v.string(),
});

const runSpec = v.variant("mode", [
  v.object({ mode: v.literal("island"), level: count }),
  v.object({ mode: v.literal("daily"), date }),
]);

const sceneSpec = v.variant("mode", [
  v.object({
    mode: v.literal("free"),
    seed: v.number(),
    size: v.picklist([96, 192, 384]),
    rules: v.picklist(["coast", "classic"]),
  }),
  v.object({
    mode: v.literal("grains"),
    width: count,
    height: count,
    seed: v.number(),
    preset: v.nullable(v.string()),
  }),
]);

/** Where an autosave stands in its history, so that a tab can tell another's work from its own. */
const revision = v.object({
  /** Names one unbroken stretch of play in one tab. */
  sitting: v.string(),
  /** Counts that sitting's saves. */
  number: count,
  /** The save that the sitting began from. */
  origin: v.nullable(v.object({ sitting: v.string(), number: count })),
});

const save = v.variant("kind", [
  v.object({ kind: v.literal("settings"), chosen: v.partial(settings) }),
  v.object({ kind: v.literal("stars"), level: count, stars: v.pipe(count, v.maxValue(3)) }),
  v.object({
    kind: v.literal("day"),
    date,
    /** Whether its first run began after the date was over, which adds nothing to a streak. */
    late: v.boolean(),
    /** Null until the first run ends. */
    result: v.nullable(dailyResult),
  }),
  v.object({
    kind: v.literal("run"),
    spec: runSpec,
    marks: v.object({ practice: v.boolean(), halfSpeed: v.boolean() }),
    step: count,
    bytes,
    revision,
  }),
  v.object({
    kind: v.literal("scene"),
    place: v.picklist(["free", "grains", "grainsManual"]),
    spec: sceneSpec,
    bytes,
    savedAt: count,
    revision,
  }),
  v.object({
    kind: v.literal("slot"),
    id: v.string(),
    name: v.string(),
    spec: sceneSpec,
    bytes,
    /** A PNG. */
    thumbnail: v.nullable(bytes),
    savedAt: count,
  }),
]);

export type Settings = v.InferOutput<typeof settings>;
export type DailyResult = v.InferOutput<typeof dailyResult>;
export type RunSpec = v.InferOutput<typeof runSpec>;
export type Revision = v.InferOutput<typeof revision>;
export type Save = v.InferOutput<typeof save>;
export type SaveOf<Kind extends Save["kind"]> = Extract<Save, { kind: Kind }>;

/** Checks something that was stored or imported, which may be anything at all. */
export function openSave(sealed: unknown): Opened<Save> {
  const opened = sealed instanceof Uint8Array ? unseal(sealed) : ({ fault: "foreign" } as const);
  if ("fault" in opened) {
    return opened;
  }
  const parsed = v.safeParse(save, opened.value);
  return parsed.success ? { value: parsed.output } : { fault: "damaged" };
}
