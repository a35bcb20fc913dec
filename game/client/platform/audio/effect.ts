/** Sound effects: how one is written, rendered by zzfx, and played. */
import { sleep } from "../slices.ts";
import { glide, playThrough } from "./mixer.ts";
import { pitchRatio } from "./pitch.ts";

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

export interface EffectOptions {
  /** Plays it higher and quicker, or lower and slower. */
  readonly semitones?: number;
  /** From -1, left, to 1, right. */
  readonly pan?: number;
  /** From 0 to 1, the default. */
  readonly volume?: number;
}

export type EffectPlayer = (effect: Effect, options?: EffectOptions) => void;

/** With this many effects sounding, the oldest gives way to a new one. */
export const MAX_SOUNDING = 16;
const GIVE_WAY_SECONDS = 0.02;
/** Puts effects a little above the music when both sliders are level. */
const LEVEL = 1.6;
/** A frame is left free between one voice rendered in the background and the next. */
const rest = () => sleep(16);

interface Sounding {
  readonly effect: Effect;
  readonly semitones: number;
  readonly start: number;
  readonly source: AudioBufferSourceNode;
  readonly fader: GainNode;
}

/**
 * Call only after a gesture: zzfx opens an `AudioContext` of its own as it is imported.
 * The `expected` effects are rendered in the background; any other when it is first played.
 */
export async function loadEffectPlayer(
  output: AudioNode,
  expected: readonly Effect[],
): Promise<EffectPlayer> {
  const { ZZFX: synth } = await import("zzfx");
  if (synth.audioContext.state !== "closed") await synth.audioContext.close();
  const { context } = output;
  const buffers = new WeakMap<Effect, AudioBuffer>();
  let sounding: Sounding[] = [];

  function keep(effect: Effect, samples: Float32Array<ArrayBuffer>): AudioBuffer {
    const buffer = context.createBuffer(1, samples.length, synth.sampleRate);
    buffer.copyToChannel(samples, 0);
    buffers.set(effect, buffer);
    return buffer;
  }

  async function renderExpected(): Promise<void> {
    for (const effect of expected) {
      if (!buffers.has(effect)) keep(effect, await renderEffectGently(effect, synth, rest));
    }
  }

  function giveWay(): void {
    const oldest = sounding.shift();
    if (!oldest) return;
    glide(oldest.fader, 0, GIVE_WAY_SECONDS);
    oldest.source.stop(context.currentTime + GIVE_WAY_SECONDS);
  }

  renderExpected();

  return (effect, { semitones = 0, pan = 0, volume = 1 } = {}) => {
    if (!Number.isFinite(semitones + pan + volume)) return;
    const buffer = buffers.get(effect) ?? keep(effect, renderEffect(effect, synth));
    const start = context.currentTime;
    // A batch of tiles that sinks together is one splash, not one that is fifteen times as loud.
    const isTwin = (other: Sounding) =>
      other.effect === effect && other.semitones === semitones && start - other.start < 0.015;
    if (sounding.some(isTwin)) return;
    if (sounding.length >= MAX_SOUNDING) giveWay();

    const playbackRate = pitchRatio(semitones);
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    const fader = new GainNode(context, { gain: LEVEL * volume });
    const panner = new StereoPannerNode(context, { pan: Math.max(-1, Math.min(pan, 1)) });
    playThrough(source, [fader, panner], output);
    source.addEventListener("ended", () => {
      sounding = sounding.filter((other) => other.source !== source);
    });
    source.start();
    sounding.push({ effect, semitones, start, source, fader });
  };
}
