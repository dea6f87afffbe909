// The raw stuff of the steady voices: a few seconds each of noise or of scattered little sounds,
// made so that the end runs into the start.

const SAMPLE_RATE = 32000;
const SECONDS = 6;
const LENGTH = SAMPLE_RATE * SECONDS;
/** Every texture is scaled to this root mean square, so that voices' gains compare. */
const LOUDNESS = 0.2;
/** A ping is cut off after this many time constants, 52 dB down. */
const PING_TAIL = 6;
const POINTS_PER_CYCLE = 256;

/** Damped tones at random times: the ring of a grain, a pebble or a bubble. */
interface Scatter {
  perSecond: number;
  lowestHertz: number;
  octaves: number;
  /** The time constant of a ping's decay, in periods of its tone. */
  ringCycles: number;
  /** How far its pitch climbs in each time constant. A bubble's does, as it nears the surface. */
  rise: number;
}

const RECIPES = {
  noise: warmNoise,
  grit: () => scatter({ perSecond: 900, lowestHertz: 1200, octaves: 2, ringCycles: 2, rise: 0 }),
  pebbles: () => scatter({ perSecond: 30, lowestHertz: 700, octaves: 1.5, ringCycles: 6, rise: 0 }),
  bubbles: () =>
    scatter({ perSecond: 55, lowestHertz: 500, octaves: 1.6, ringCycles: 12, rise: 0.14 }),
};

export type Texture = keyof typeof RECIPES;

const made = new Map<Texture, AudioBuffer>();

export function textureBuffer(texture: Texture): AudioBuffer {
  const buffer = made.get(texture) ?? toBuffer(RECIPES[texture]());
  made.set(texture, buffer);
  return buffer;
}

export function whiteNoise(length: number): Float32Array {
  return new Float32Array(length).map(() => 2 * Math.random() - 1);
}

/** Noise that falls away above about 500 Hz, with a little brightness left in. */
function warmNoise(): Float32Array {
  const samples = whiteNoise(LENGTH);
  const warm = (smoothed: number, sample: number): number => smoothed + 0.1 * (sample - smoothed);
  // Priming the filter with the loop's end leaves no click at the join.
  let smoothed = samples.subarray(-200).reduce(warm, 0);
  for (let index = 0; index < LENGTH; index++) {
    const white = samples[index] ?? 0;
    smoothed = warm(smoothed, white);
    samples[index] = smoothed + 0.1 * white;
  }
  return samples;
}

function scatter(recipe: Scatter): Float32Array {
  const samples = new Float32Array(LENGTH);
  const ping = pingShape(recipe);
  for (let count = 0; count < recipe.perSecond * SECONDS; count++) {
    addPing(samples, ping, recipe.lowestHertz * 2 ** (recipe.octaves * Math.random()));
  }
  return samples;
}

/** Worked out once and read at each ping's own pitch, since a texture is made during play. */
function pingShape({ ringCycles, rise }: Scatter): Float32Array {
  return new Float32Array(PING_TAIL * ringCycles * POINTS_PER_CYCLE).map((_, point) => {
    const age = point / POINTS_PER_CYCLE / ringCycles;
    const cycles = ringCycles * age * (1 + (rise * age) / 2);
    const envelope = Math.min(1, cycles) * Math.exp(-age);
    return envelope * Math.sin(2 * Math.PI * cycles);
  });
}

function addPing(samples: Float32Array, ping: Float32Array, hertz: number): void {
  const strength = 0.25 + 0.75 * Math.random() ** 2;
  const stride = (POINTS_PER_CYCLE * hertz) / SAMPLE_RATE;
  let index = Math.floor(Math.random() * LENGTH);
  for (let point = 0; point < ping.length; point += stride) {
    samples[index] = (samples[index] ?? 0) + strength * (ping[Math.floor(point)] ?? 0);
    index = (index + 1) % LENGTH;
  }
}

function toBuffer(samples: Float32Array): AudioBuffer {
  const energy = samples.reduce((sum, sample) => sum + sample * sample, 0);
  const scale = LOUDNESS / Math.sqrt(energy / LENGTH);
  const buffer = new AudioBuffer({ length: LENGTH, sampleRate: SAMPLE_RATE });
  buffer.getChannelData(0).set(samples.map((sample) => sample * scale));
  return buffer;
}
