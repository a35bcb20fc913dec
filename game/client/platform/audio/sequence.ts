/** A piece that repeats. Its notes are in order of `start`; all times are in seconds. */
export interface Loop<Note extends { readonly start: number }> {
  readonly notes: readonly Note[];
  readonly length: number;
}

/** The next note to be played, and its time on the audio clock. */
export interface Cursor {
  readonly index: number;
  readonly time: number;
}

export interface Stretch {
  readonly now: number;
  readonly until: number;
  /** 1 is as written. */
  readonly speed: number;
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
  { now, until, speed }: Stretch,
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
