/** The wave shapes, in zzfx's order. */
const SHAPES = ["sine", "triangle", "saw", "tan", "noise", "square"] as const;

/**
 * One zzfx sound. Times are in seconds and frequencies in hertz (`hertz("Db5")` gives a note's).
 * It rises over `attack`, falls to `sustainVolume` over `decay`, stays there for `sustain`, and
 * dies away over `release`.
 */
export interface Voice {
  readonly frequency: number;
  /** When the voice enters, from the start of its effect. */
  readonly start?: number;
  /** 1, the default, suits a sine. A square or a saw is as loud at about 0.35. */
  readonly volume?: number;
  readonly shape?: (typeof SHAPES)[number];
  /** The share of each cycle that a square is high: 0.5 is hollow, 0.125 is thin. */
  readonly duty?: number;
  readonly attack?: number;
  readonly decay?: number;
  readonly sustainVolume?: number;
  readonly sustain?: number;
  readonly release?: number;
  /** Hertz gained each second; negative to fall. */
  readonly slide?: number;
  /** The period of the tremolo, after which the slide also begins again. */
  readonly repeatTime?: number;
  /** From 0 to 1; needs `repeatTime`. */
  readonly tremolo?: number;
  /** Roughens the pitch: 1 is gritty, 20 is a hiss. */
  readonly noise?: number;
  /** The frequency at which the pitch is modulated. */
  readonly modulation?: number;
  /** Holds each sample for a hundred times this many: 0.1 is crunchy. */
  readonly bitCrush?: number;
  /** The time between echoes. */
  readonly echo?: number;
  /** The frequency above which it is filtered out. */
  readonly lowPass?: number;
}

/** A sound effect. It is rendered once for each array, so keep it in a constant. */
export type Effect = readonly Voice[];

/** What is used of zzfx. */
interface Synth {
  readonly sampleRate: number;
  buildSamples(...parameters: readonly (number | undefined)[]): readonly number[];
}

/** A voice as zzfx's list of numbers, in its units. Where one is undefined, its default holds. */
function zzfxParameters(voice: Voice): (number | undefined)[] {
  return [
    voice.volume,
    0, // No random detuning: effects are in tune with the music.
    voice.frequency,
    voice.attack,
    voice.sustain,
    voice.release,
    SHAPES.indexOf(voice.shape ?? "sine"),
    voice.shape === "square" ? 2 * (voice.duty ?? 0.5) : 1,
    (voice.slide ?? 0) / 500,
    ...[0, 0, 0], // The slide is steady, with no jump in pitch.
    voice.repeatTime,
    voice.noise,
    voice.modulation,
    voice.bitCrush,
    voice.echo,
    voice.sustainVolume,
    voice.decay,
    voice.tremolo,
    voice.lowPass && -voice.lowPass / 2,
  ];
}

/** One voice's samples, and the sample of its effect at which they begin. */
interface Part {
  readonly offset: number;
  readonly samples: readonly number[];
}

function renderVoice(voice: Voice, synth: Synth): Part {
  return {
    offset: Math.round((voice.start ?? 0) * synth.sampleRate),
    samples: synth.buildSamples(...zzfxParameters(voice)),
  };
}

function mixParts(parts: readonly Part[]): Float32Array<ArrayBuffer> {
  // Web Audio refuses an empty buffer.
  const length = Math.max(1, ...parts.map(({ offset, samples }) => offset + samples.length));
  const mix = new Float32Array(length);
  for (const { offset, samples } of parts) {
    // One NaN, as from an echo at volume 0, would silence the limiter for good.
    samples.forEach((sample, i) => mix[offset + i] = (mix[offset + i] ?? 0) + (sample || 0));
  }
  return mix;
}

/** All of an effect's voices mixed into one channel, at the synth's sample rate. */
export function renderEffect(effect: Effect, synth: Synth): Float32Array<ArrayBuffer> {
  return mixParts(effect.map((voice) => renderVoice(voice, synth)));
}

/** The same, with a `rest` before each voice: a fanfare rendered in one go would freeze the game. */
export async function renderEffectGently(
  effect: Effect,
  synth: Synth,
  rest: () => Promise<void>,
): Promise<Float32Array<ArrayBuffer>> {
  const parts = [];
  for (const voice of effect) {
    await rest();
    parts.push(renderVoice(voice, synth));
  }
  return mixParts(parts);
}
