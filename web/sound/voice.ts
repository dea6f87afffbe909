// One steady sound: two copies of a texture, through a filter, a sway and a fader.

import { textureBuffer } from "./textures.ts";
import type { VoiceDesign } from "./voices.ts";

/**
 * The copies play at speeds with no common measure and the sway bends both, so the sum never comes
 * round again. They stand a little left and right, for width on headphones.
 */
const COPIES = [
  { speed: 1, pan: -0.5 },
  { speed: 0.7793, pan: 0.5 },
];
/** A sway is two swings in the golden ratio, which never fall into step. */
const SWAY_RATES = [1, 0.618];
const SPEED_BEND = 0.025;
const SWAY_CENTS = 500;
/** A change of level smaller than this share is not heard, so it is not sent to the audio thread. */
const AUDIBLE_CHANGE = 0.06;
/** Time constants from level 0 until nothing is left to hear, 61 dB down. */
const FADE_TAIL = 7;

export class Voice {
  private readonly filter: BiquadFilterNode;
  private readonly sway: GainNode;
  private readonly fader: GainNode;
  private readonly sources: AudioScheduledSourceNode[];
  private level = 0;
  private silentAt = Number.POSITIVE_INFINITY;

  constructor(
    private readonly design: VoiceDesign,
    output: AudioNode,
  ) {
    const { context } = output;
    const { type, faintHertz } = design.filter;
    // A lowpass filter's Q is its resonance in decibels.
    const Q = type === "lowpass" ? -3 : 0.9;
    this.filter = new BiquadFilterNode(context, { type, frequency: faintHertz, Q });
    this.sway = new GainNode(context, { gain: 1 - design.sway.depth / 2 });
    this.fader = new GainNode(context, { gain: 0 });
    // Moving a filter once a block, and not once a sample, is far cheaper and sounds the same.
    this.filter.frequency.automationRate = "k-rate";
    this.filter.detune.automationRate = "k-rate";
    this.filter.connect(this.sway).connect(this.fader).connect(output);
    const copies = COPIES.map(({ speed, pan }) => this.startCopy(design.speed * speed, pan));
    const swings = SWAY_RATES.map((rate) => this.startSwing(design.sway.hertz * rate, copies));
    this.sources = [...copies, ...swings];
  }

  /** Moves towards a level from 0 to 1, at the design's own pace. */
  follow(level: number): void {
    if (Math.abs(level - this.level) > AUDIBLE_CHANGE * this.level) {
      this.glide(level, level > this.level ? this.design.attack : this.design.release);
    }
  }

  /** `seconds` is a time constant. */
  glide(level: number, seconds: number): void {
    const now = this.fader.context.currentTime;
    const { faintHertz, fullHertz } = this.design.filter;
    const hertz = faintHertz * (fullHertz / faintHertz) ** level;
    this.fader.gain.setTargetAtTime(level * this.design.gain, now, seconds);
    this.filter.frequency.setTargetAtTime(hertz, now, seconds);
    this.level = level;
    this.silentAt = level > 0 ? Number.POSITIVE_INFINITY : now + FADE_TAIL * seconds;
  }

  hasFaded(): boolean {
    return this.fader.context.currentTime > this.silentAt;
  }

  stop(): void {
    for (const source of this.sources) {
      source.stop();
    }
    this.fader.disconnect();
  }

  private startCopy(playbackRate: number, pan: number): AudioBufferSourceNode {
    const { context } = this.filter;
    const buffer = textureBuffer(this.design.texture);
    const copy = new AudioBufferSourceNode(context, { buffer, playbackRate, loop: true });
    copy.connect(new StereoPannerNode(context, { pan })).connect(this.filter);
    copy.start(0, Math.random() * buffer.duration);
    return copy;
  }

  private startSwing(frequency: number, copies: AudioBufferSourceNode[]): OscillatorNode {
    const { depth } = this.design.sway;
    const swing = new OscillatorNode(this.filter.context, { frequency });
    modulate(swing, this.sway.gain, depth / 2 / SWAY_RATES.length);
    modulate(swing, this.filter.detune, depth * SWAY_CENTS);
    for (const { playbackRate } of copies) {
      modulate(swing, playbackRate, SPEED_BEND * playbackRate.value);
    }
    swing.start();
    return swing;
  }
}

function modulate(source: AudioNode, target: AudioParam, gain: number): void {
  source.connect(new GainNode(source.context, { gain })).connect(target);
}
