import type { PianoNote } from "../../game/formats/piano_score.ts";

export interface PedalChange {
  readonly time: number;
  readonly down: boolean;
}

/** Times in seconds that are this close came from one MIDI tick. */
const SAME_MOMENT = 1e-6;

/** When the damper falls on a key let go at `release`. A pedal pressed just then is too late. */
function damperTime(release: number, pedal: readonly PedalChange[]): number {
  const last = pedal.findLastIndex(({ time }) => time < release - SAME_MOMENT);
  if (!pedal[last]?.down) return release;
  return pedal.slice(last).find(({ down }) => !down)?.time ?? release;
}

/**
 * Makes each note last as long as its string would ring: until both key and pedal are up, or the
 * key is struck again. Notes and changes must be in order of time.
 */
export function applyPedal(
  notes: readonly PianoNote[],
  pedal: readonly PedalChange[],
): PianoNote[] {
  return notes.map((note) => {
    const again = notes.find(({ key, start }) => key === note.key && start > note.start);
    const end = Math.min(damperTime(note.start + note.duration, pedal), again?.start ?? Infinity);
    return { ...note, duration: end - note.start };
  });
}
