const SEMITONES: Readonly<Record<string, number>> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const ACCIDENTALS: Readonly<Record<string, number>> = { "b": -1, "": 0, "#": 1 };

/** The MIDI key of a note name such as `Db5` or `F#3`. Middle C is `C4`, key 60. */
export function keyOf(name: string): number {
  const [, letter = "", accidental = "", octave] = /^([A-G])([b#]?)(\d)$/.exec(name) ?? [];
  const semitone = SEMITONES[letter];
  if (semitone === undefined) throw new Error(`Expected a note such as Db5, found "${name}"`);
  return 12 * (Number(octave) + 1) + semitone + (ACCIDENTALS[accidental] ?? 0);
}

/** How many times faster a sound must be played to rise by so many semitones. */
export function pitchRatio(semitones: number): number {
  return 2 ** (semitones / 12);
}

/** The frequency of a note name or a MIDI key. */
export function hertz(note: string | number): number {
  return 440 * pitchRatio((typeof note === "string" ? keyOf(note) : note) - 69);
}
