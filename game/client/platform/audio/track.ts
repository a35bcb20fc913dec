export type TrackName = "piano" | "chip";

/** A piece of music that is ready to play into its output. */
export interface Track {
  /** Schedules the notes not yet scheduled, up to a time on the audio clock. */
  playUntil(until: number): void;
  /** Goes back to the first bar, if the piece is one that starts afresh. */
  rewind?(): void;
  /** Follows the game's level, if the piece is one that does. */
  setLevel?(level: number): void;
}
