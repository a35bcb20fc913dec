// Falldown's tune: 32 bars in B flat minor, which shares its notes with the menus' D flat major.

import { keyOf } from "./pitch.ts";
import type { Loop } from "./track.ts";

export type Instrument = "lead" | "arpeggio" | "bass" | "kick" | "snare" | "hat";

export interface ChipNote {
  readonly instrument: Instrument;
  readonly start: number;
  readonly duration: number;
  /** The MIDI key; the drums take no notice of it. */
  readonly key: number;
}

const BEATS_A_MINUTE = 132;
const STEPS_A_BAR = 16;
const STEP = 60 / BEATS_A_MINUTE / 4;
export const BAR_SECONDS: number = STEPS_A_BAR * STEP;

/** The bass note, then the notes of the arpeggio. */
const CHORDS = {
  Bbm: "Bb2 Bb3 Db4 F4",
  Db: "Db3 Ab3 Db4 F4",
  Ebm: "Eb2 Bb3 Eb4 Gb4",
  F: "F2 A3 C4 F4",
  Fm: "F2 Ab3 C4 F4",
  Gb: "Gb2 Bb3 Db4 Gb4",
  Ab: "Ab2 Ab3 C4 Eb4",
} as const;

/** A chord and its melody. `F5:3` is a note three sixteenths long, and `-:2` a rest of two. */
type Bar = readonly [chord: keyof typeof CHORDS, melody: string];

/** How a section is accompanied, a character to a sixteenth, with a dot for nothing. */
interface Groove {
  /** Octaves above the bass note. */
  readonly bass: string;
  /** Places in the chord. */
  readonly arpeggio: string;
  readonly drums: string;
}

const DRUMS: Readonly<Record<string, Instrument>> = { k: "kick", s: "snare", h: "hat" };
/** The drums of each section's last bar. */
const FILL = "k.h.s.hkk.s.ssss";

const BOUNCE = {
  bass: "0.1.0.1.0.1.0.1.",
  arpeggio: "..2...2...2...21",
  drums: "k.h.s.h.k.h.s.hh",
};
const DRIVE = { bass: "0.1.0.1.0.1.0.10", arpeggio: "0.12.10.0.12.10.", drums: "k.hks.h.k.hks.hh" };
const SOAR = { bass: "0..0..1.0..0..1.", arpeggio: "0120120120120121", drums: "khhhs.hkhhk.s.hh" };
const SNEAK = { bass: "0..0..0...0.1.0.", arpeggio: "........210.....", drums: "k..h..k.s..h..h." };

/** The hook tumbles down its chord, as the ball does, and climbs back up. */
const HOOK: readonly Bar[] = [
  ["Bbm", "F5:3 Db5:3 Bb4:2 -:2 Bb4:2 Db5:2 F5:2"],
  ["Gb", "Gb5:3 Db5:3 Bb4:2 -:2 Gb5:2 F5:2 Eb5:2"],
  ["Db", "F5:3 Db5:3 Ab4:2 -:2 Ab4:2 Db5:2 F5:2"],
  ["Ab", "Eb5:6 C5:2 Eb5:1 F5:1 Eb5:2 C5:2 Ab4:2"],
  ["Bbm", "F5:3 Db5:3 Bb4:2 -:2 Bb4:2 Db5:2 F5:2"],
  ["Gb", "Gb5:3 Db5:3 Bb4:2 -:2 Gb5:2 Ab5:2 Bb5:2"],
];

const QUESTION: readonly Bar[] = [
  ...HOOK,
  ["Ab", "Ab5:3 Eb5:3 C5:2 -:2 Eb5:2 Db5:2 Bb4:2"],
  ["F", "C5:3 A4:3 C5:2 F5:4 -:4"],
];

const ANSWER: readonly Bar[] = [
  ...HOOK,
  ["Ab", "C6:3 Ab5:3 Eb5:2 -:2 Eb5:2 F5:2 Ab5:2"],
  ["Bbm", "Bb5:6 F5:2 Bb5:2 -:2 Db5:2 F5:2"],
];

const CHORUS: readonly Bar[] = [
  ["Gb", "Bb5:6 Ab5:2 Gb5:4 Bb5:4"],
  ["Ab", "C6:6 Bb5:2 Ab5:4 Eb5:4"],
  ["Fm", "Ab5:3 F5:3 Ab5:2 C6:4 Ab5:4"],
  ["Bbm", "Db6:3 C6:3 Bb5:6 -:2 F5:2"],
  ["Ebm", "Gb5:6 F5:2 Eb5:4 Gb5:4"],
  ["Ab", "Ab5:6 Gb5:2 Eb5:4 C5:4"],
  ["Db", "F5:3 Db5:3 F5:2 Ab5:4 F5:4"],
  ["F", "A5:3 F5:3 A5:2 C6:6 -:2"],
];

const BRIDGE: readonly Bar[] = [
  ["Bbm", "Bb4:1 -:2 Bb4:1 -:2 Db5:2 -:4 C5:2 Bb4:2"],
  ["Ab", "Ab4:1 -:2 Ab4:1 -:2 C5:2 -:8"],
  ["Gb", "Gb4:1 -:2 Gb4:1 -:2 Bb4:2 -:4 Db5:2 Bb4:2"],
  ["F", "A4:3 C5:3 F4:2 -:8"],
  ["Bbm", "Bb4:1 -:2 Bb4:1 -:2 Db5:2 -:4 Eb5:2 F5:2"],
  ["Ab", "Eb5:1 -:2 Eb5:1 -:2 C5:2 -:4 Db5:2 Eb5:2"],
  ["Gb", "Db5:2 Bb4:2 Db5:2 Gb5:2 Db5:2 Gb5:2 Bb5:4"],
  ["F", "C6:1 A5:1 F5:1 C5:1 A5:1 F5:1 C5:1 A4:1 F4:2 A4:2 C5:2 Eb5:2"],
];

const SECTIONS: readonly (readonly [Groove, readonly Bar[]])[] = [
  [BOUNCE, QUESTION],
  [DRIVE, ANSWER],
  [SOAR, CHORUS],
  [SNEAK, BRIDGE],
];

/** One bar of the lead, timed from the start of the bar. */
export function parseMelody(melody: string): ChipNote[] {
  const notes: ChipNote[] = [];
  let step = 0;
  for (const token of melody.split(" ")) {
    const [name = "", steps] = token.split(":");
    const timing = { start: step * STEP, duration: Number(steps) * STEP };
    if (name !== "-") notes.push({ instrument: "lead", key: keyOf(name), ...timing });
    step += Number(steps);
  }
  if (step !== STEPS_A_BAR) {
    throw new Error(`Expected ${STEPS_A_BAR} sixteenths, found ${step} in "${melody}"`);
  }
  return notes;
}

function barNotes([chord, melody]: Bar, groove: Groove): ChipNote[] {
  const [root = 0, ...tones] = CHORDS[chord].split(" ").map(keyOf);
  const part = (pattern: string, sound: (mark: string) => [Instrument, number]): ChipNote[] =>
    [...pattern].flatMap((mark, step) => {
      if (mark === ".") return [];
      const [instrument, key] = sound(mark);
      const steps = instrument === "bass" && pattern[step + 1] === "." ? 1.7 : 1;
      return { instrument, key, start: step * STEP, duration: steps * STEP };
    });
  return [
    ...parseMelody(melody),
    ...part(groove.bass, (octave) => ["bass", root + 12 * Number(octave)]),
    ...part(groove.arpeggio, (place) => ["arpeggio", tones[Number(place)] ?? root]),
    ...part(groove.drums, (drum) => [DRUMS[drum] ?? "hat", 0]),
  ];
}

function compose(): Loop<ChipNote> {
  const bars = SECTIONS.flatMap(([groove, bars]) =>
    bars.map((bar, i) => barNotes(bar, i === bars.length - 1 ? { ...groove, drums: FILL } : groove))
  );
  const notes = bars.flatMap((bar, i) =>
    bar.map((note) => ({ ...note, start: note.start + i * BAR_SECONDS }))
  );
  return { notes: notes.sort((a, b) => a.start - b.start), length: bars.length * BAR_SECONDS };
}

export const CHIP_TUNE: Loop<ChipNote> = compose();

/** 3% quicker with each level after the first, up to 185 beats a minute. */
export function speedAt(level: number): number {
  return level > 1 ? Math.min(1 + 0.03 * (level - 1), 1.4) : 1;
}
