import { type Effect, renderEffect, renderEffectGently } from "./effect.ts";
import { glide, playThrough } from "./mixer.ts";
import { pitchRatio } from "./pitch.ts";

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
const rest = () => new Promise<void>((resolve) => setTimeout(resolve, 16));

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
