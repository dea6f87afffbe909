// The instruments that cues are played on, each a handful of dying sine tones.

interface Overtone {
  /** Its frequency, as a multiple of the note's. */
  ratio: number;
  gain: number;
  /** The time constant of its decay, in seconds. */
  decay: number;
}

interface InstrumentDesign {
  /** Seconds to full strength. */
  attack: number;
  overtones: Overtone[];
}

const INSTRUMENTS = {
  // A fingertip on wood.
  knock: {
    attack: 0.003,
    overtones: [
      { ratio: 1, gain: 1, decay: 0.025 },
      { ratio: 2.4, gain: 0.3, decay: 0.012 },
    ],
  },
  marimba: {
    attack: 0.005,
    overtones: [
      { ratio: 1, gain: 1, decay: 0.22 },
      { ratio: 2, gain: 0.25, decay: 0.14 },
      { ratio: 4, gain: 0.16, decay: 0.04 },
    ],
  },
  // The two close tones beat slowly, as a real bell's do.
  bell: {
    attack: 0.006,
    overtones: [
      { ratio: 1, gain: 0.75, decay: 0.6 },
      { ratio: 1.004, gain: 0.25, decay: 0.7 },
      { ratio: 2, gain: 0.28, decay: 0.35 },
      { ratio: 3, gain: 0.08, decay: 0.15 },
    ],
  },
  // A far-off conch. Its overtones carry the low notes on a speaker too small for their roots.
  horn: {
    attack: 0.28,
    overtones: [
      { ratio: 1, gain: 0.7, decay: 0.55 },
      { ratio: 2, gain: 0.55, decay: 0.5 },
      { ratio: 3, gain: 0.28, decay: 0.4 },
      { ratio: 4, gain: 0.1, decay: 0.3 },
    ],
  },
} satisfies Record<string, InstrumentDesign>;

export type Instrument = keyof typeof INSTRUMENTS;

export interface Note {
  instrument: Instrument;
  hertz: number;
  /** Seconds after the start of its cue. */
  delay: number;
  gain: number;
}

/** Time constants until an overtone can be stopped without a click, 69 dB down. */
const DECAY_TAIL = 8;

export function playNote(note: Note, cueStart: number, output: AudioNode): void {
  const { context } = output;
  const { attack, overtones } = INSTRUMENTS[note.instrument];
  const start = cueStart + note.delay;
  for (const { ratio, gain, decay } of overtones) {
    const tone = new OscillatorNode(context, { frequency: note.hertz * ratio });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(note.gain * gain, start + attack);
    envelope.gain.setTargetAtTime(0, start + attack, decay);
    tone.connect(envelope).connect(output);
    tone.start(start);
    tone.stop(start + attack + DECAY_TAIL * decay);
  }
}
