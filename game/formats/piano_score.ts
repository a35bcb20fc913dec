/** One struck key. Times are in seconds. */
export interface PianoNote {
  readonly start: number;
  /** Until the damper falls, so with the pedal counted in. */
  readonly duration: number;
  /** The MIDI key; middle C is 60. */
  readonly key: number;
  /** How hard it is struck, from 1 to 127. */
  readonly velocity: number;
}

/** A performance as the build hands it to the page, beside one recording for each sampled key. */
export interface PianoScore {
  readonly version: 1;
  readonly credit: string;
  /** Seconds from one playing's start to the next. */
  readonly length: number;
  readonly sampledKeys: readonly number[];
  /** In order of `start`. */
  readonly notes: readonly PianoNote[];
}

export const SCORE_FILE = "clair_de_lune.json";

/** Seconds that a string takes to fall silent under its damper. */
export const DAMPING = 0.4;

export function sampleFile(key: number): string {
  return `piano_${key}.mp3`;
}

/** The recording that `key` is played from: its key, and the rate that brings it to pitch. */
export function sampleFor(
  key: number,
  sampledKeys: readonly number[],
): { key: number; rate: number } {
  const nearest = sampledKeys.reduce((a, b) => Math.abs(a - key) < Math.abs(b - key) ? a : b);
  return { key: nearest, rate: 2 ** ((key - nearest) / 12) };
}
