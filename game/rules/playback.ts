import type { Edition } from "./lexicon.ts";
import type { Game } from "./rules.ts";
import { type Recording, Session } from "./session.ts";

/** A recording that the rules could not have produced. */
export class IllegalRunError extends Error {
  override name = "IllegalRunError";
}

/** Plays a recording again through the real rules, as far as it is asked to. */
export class Playback<G extends Game = Game> {
  readonly session: Session<G>;
  #movesMade = 0;

  constructor(readonly recording: Recording<G>, edition: Edition) {
    this.session = new Session(recording.setup, edition);
  }

  get isFinished(): boolean {
    return this.session.ticks === this.recording.ticks &&
      this.#movesMade === this.recording.moves.length;
  }

  /** Runs on to `tick`, that tick's actions included, or to the end if that comes first. */
  advanceTo(tick: number): void {
    const end = Math.min(tick, this.recording.ticks);
    this.#makeDueMoves();
    while (this.session.ticks < end) {
      if (!this.session.tick()) {
        throw new IllegalRunError(`Time goes on at tick ${this.session.ticks}, when it cannot`);
      }
      this.#makeDueMoves();
    }
  }

  #makeDueMoves(): void {
    const { session, recording: { moves } } = this;
    for (; this.#movesMade < moves.length; this.#movesMade++) {
      const move = moves[this.#movesMade];
      if (move?.tick !== session.ticks) return;
      if (!session.act(move.action)) {
        throw new IllegalRunError(`Action "${move.action}" is not allowed at tick ${move.tick}`);
      }
    }
  }
}

/** The session as the recording left it, ready to be played on. Throws `IllegalRunError`. */
export function replay<G extends Game>(recording: Recording<G>, edition: Edition): Session<G> {
  const playback = new Playback(recording, edition);
  playback.advanceTo(recording.ticks);
  if (!playback.isFinished) throw new IllegalRunError("Some actions lie outside the run");
  playback.session.events.take();
  return playback.session;
}
