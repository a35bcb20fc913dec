/** What the piano and the chip share: a loop of notes, scheduled a little ahead of the clock. */
import { createRandom, nextUint32 } from "../../../rules/random.ts";

/** A piece that repeats. Its notes are in order of `start`; all times are in seconds. */
export interface Loop<Note extends { readonly start: number }> {
  readonly notes: readonly Note[];
  readonly length: number;
}

/** The next note to be played, and its time on the audio clock. */
interface Cursor {
  readonly index: number;
  readonly time: number;
}

export const BEGINNING: Cursor = { index: 0, time: -Infinity };

/** Time for the audio thread to hear of a note before it is due. */
export const LEAD_IN = 0.05;

/**
 * The notes to schedule for a stretch of time, and where to go on from. A cursor that has fallen
 * behind, after a stall or a spell on another track, takes up from its next note: none is skipped
 * and none are bunched.
 */
export function dueNotes<Note extends { readonly start: number }>(
  { notes, length }: Loop<Note>,
  cursor: Cursor,
  { now, until, speed }: Record<"now" | "until" | "speed", number>,
): { due: { note: Note; time: number }[]; cursor: Cursor } {
  const due = [];
  let { index, time } = cursor;
  if (time < now) time = now + LEAD_IN;
  for (let note = notes[index]; note && time < until; note = notes[index]) {
    due.push({ note, time });
    index = (index + 1) % notes.length;
    const nextStart = (notes[index]?.start ?? 0) + (index === 0 ? length : 0);
    time += (nextStart - note.start) / speed;
  }
  return { due, cursor: { index, time } };
}

/** A piece of music that is ready to play into its output. */
export interface Track {
  /** Schedules the notes not yet scheduled, up to a time on the audio clock. */
  playUntil(until: number, level: number): void;
  rewind(): void;
}

/** `speedAt` gives the tempo at each level of the game. */
export function createTrack<Note extends { readonly start: number }>(
  context: BaseAudioContext,
  loop: Loop<Note>,
  play: (note: Note, time: number, speed: number) => void,
  speedAt: (level: number) => number = () => 1,
): Track {
  let cursor = BEGINNING;
  return {
    playUntil(until, level) {
      const speed = speedAt(level);
      const next = dueNotes(loop, cursor, { now: context.currentTime, until, speed });
      cursor = next.cursor;
      for (const { note, time } of next.due) play(note, time, speed);
    },
    rewind: () => cursor = { ...cursor, index: 0 },
  };
}

/** White noise that is the same every time, shaped by `envelope` from its start (0) to end (1). */
export function createNoise(
  context: BaseAudioContext,
  { seconds, channels }: { seconds: number; channels: number },
  envelope: (progress: number) => number = () => 1,
): AudioBuffer {
  const length = Math.round(seconds * context.sampleRate);
  const buffer = context.createBuffer(channels, length, context.sampleRate);
  const random = createRandom(1);
  for (let channel = 0; channel < channels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let i = 0; i < length; i++) {
      samples[i] = (nextUint32(random) / 2 ** 31 - 1) * envelope(i / length);
    }
  }
  return buffer;
}
