// The sounds of the word games and the menus. All that ring are in D flat major, the key of
// Clair de Lune, and most keep to its pentatonic scale, so they sit well on any bar of the piece.

import type { Effect, Voice } from "./effect.ts";
import { hertz } from "./pitch.ts";

const PENTATONIC = [0, 2, 4, 7, 9];
/** Two octaves up. Any higher is shrill, so the longest words rock between the top two notes. */
const TOP_STEP = 10;

/** The semitones by which to raise `take` or `putBack` for a word's nth letter, counted from 0. */
export function pentatonicStep(n: number): number {
  const step = n > TOP_STEP ? TOP_STEP - (n - TOP_STEP) % 2 : Math.max(0, n);
  return 12 * Math.floor(step / PENTATONIC.length) + (PENTATONIC[step % PENTATONIC.length] ?? 0);
}

interface Strike {
  readonly start?: number;
  readonly volume: number;
  /** How long it rings, in seconds. */
  readonly ring: number;
}

/** A quick fall and a long tail: as near as zzfx's straight lines come to a struck thing. */
function struck(frequency: number, { start, volume, ring }: Strike): Voice {
  const envelope = { attack: 0.004, decay: ring * 0.22, sustainVolume: 0.3, release: ring * 0.78 };
  return { frequency, start, volume, ...envelope };
}

/** Like a celesta: a pure note, with overtones that die sooner. */
function chime(note: string, strike: Strike): Voice[] {
  const { start, volume, ring } = strike;
  return [
    struck(hertz(note), strike),
    struck(2 * hertz(note), { start, volume: volume * 0.22, ring: ring * 0.5 }),
    struck(4 * hertz(note), { start, volume: volume * 0.07, ring: ring * 0.15 }),
  ];
}

/** Chimes, `gap` seconds apart. */
function run(notes: string, gap: number, strike: Strike): Voice[] {
  return notes.split(" ").flatMap((note, i) =>
    chime(note, { ...strike, start: (strike.start ?? 0) + i * gap })
  );
}

/** Like a wood block. Its overtone lets a phone's speaker carry the low ones. */
function knock(note: string, strike: Strike): Voice[] {
  return [
    struck(hertz(note), strike),
    struck(3 * hertz(note), { ...strike, volume: strike.volume * 0.35, ring: strike.ring * 0.4 }),
  ];
}

/** Tiles set down one after another. */
function clatter(notes: string, gap: number): Voice[] {
  return notes.split(" ").flatMap((note, i) =>
    knock(note, { start: i * gap, volume: i % 2 ? 0.35 : 0.5, ring: 0.05 })
  );
}

export const EFFECTS = {
  take: chime("Db5", { volume: 0.6, ring: 0.35 }),
  putBack: [
    ...chime("Db5", { volume: 0.35, ring: 0.1 }),
    ...chime("Ab4", { start: 0.055, volume: 0.4, ring: 0.2 }),
  ],
  noTile: knock("Ab3", { volume: 0.55, ring: 0.09 }),
  scored: run("Ab4 Db5 F5 Ab5", 0.055, { volume: 0.5, ring: 0.7 }),
  bigScore: [
    ...chime("Db4", { volume: 0.4, ring: 1.2 }),
    ...run("Ab4 Db5 F5 Ab5 Bb5 Db6 F6", 0.05, { volume: 0.42, ring: 0.9 }),
    ...run("Ab6 Db7", 0.09, { start: 0.42, volume: 0.2, ring: 0.8 }),
  ],
  refused: [
    ...knock("Db4", { volume: 0.75, ring: 0.18 }),
    ...knock("Bb3", { start: 0.12, volume: 0.85, ring: 0.32 }),
  ],
  splash: [
    // A drop's bubble rises in pitch as it closes.
    { ...struck(520, { volume: 0.12, ring: 0.08 }), slide: 7000 },
    { ...struck(900, { volume: 0.035, ring: 0.16 }), noise: 30, lowPass: 2600 },
  ],
  countdown: chime("Ab4", { volume: 0.75, ring: 0.4 }),
  go: run("Db5 Ab5 Db6", 0.012, { volume: 0.42, ring: 0.9 }),
  timeLow: [
    ...knock("Eb5", { volume: 0.55, ring: 0.09 }),
    ...knock("Bb4", { start: 0.13, volume: 0.4, ring: 0.09 }),
  ],
  // It follows a scored word at once, so it waits for that run to end and answers it.
  targetMet: [
    ...run("Ab5 Ab5", 0.1, { start: 0.35, volume: 0.4, ring: 0.25 }),
    ...run("F5 Db6", 0, { start: 0.55, volume: 0.42, ring: 1.2 }),
  ],
  star: run("Db6 Ab6", 0.045, { volume: 0.42, ring: 0.8 }),
  levelWon: [
    ...run("Db4 Ab4 Db5 F5 Eb5 F5", 0.1, { volume: 0.45, ring: 0.6 }),
    ...run("Db4 F5 Ab5 Db6", 0.02, { start: 0.65, volume: 0.35, ring: 1.6 }),
  ],
  levelLost: [
    ...run("F5 Eb5 Db5", 0.22, { volume: 0.48, ring: 0.7 }),
    ...run("Bb3 F4 Bb4", 0.03, { start: 0.7, volume: 0.36, ring: 1.7 }),
  ],
  victory: [
    ...run("Gb4 Bb4 Db5 Gb5", 0.09, { volume: 0.42, ring: 0.6 }),
    ...run("Ab4 C5 Eb5 Ab5", 0.09, { start: 0.45, volume: 0.45, ring: 0.6 }),
    ...run("Db4 Ab4 F5 Ab5 Db6", 0.025, { start: 0.95, volume: 0.34, ring: 2.2 }),
    ...run("F6 Ab6 Bb6 Db7", 0.11, { start: 1.3, volume: 0.17, ring: 1 }),
  ],
  click: knock("Ab5", { volume: 0.4, ring: 0.045 }),
  shuffle: clatter("F5 Db5 Ab5 Eb5 Bb5 Db5 F5", 0.035),
  deal: clatter("Ab4 Bb4 Db5 Eb5 F5 Ab5 Bb5", 0.06),
  hint: run("Bb5 Eb6 Ab6", 0.09, { volume: 0.28, ring: 0.7 }),
} as const satisfies Record<string, Effect>;
