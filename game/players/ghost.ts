import type { Edition } from "../rules/lexicon.ts";
import { Playback, replay } from "../rules/playback.ts";
import type { Game } from "../rules/rules.ts";
import type { Recording, Session } from "../rules/session.ts";

/** A friend's recorded run, played beside the player's own. */
export class Ghost<G extends Game = Game> {
  /** What to show beside the player's score. There is none once the player is a stage ahead. */
  score: number | undefined = 0;
  readonly #ended: Session<G>;
  readonly #playback: Playback<G> | undefined;

  /** Throws `IllegalRunError` now, rather than in the middle of the player's game. */
  constructor(recording: Recording<G>, edition: Edition) {
    this.#ended = replay(recording, edition);
    this.#playback = recording.setup.rules.ghostScore
      ? undefined
      : new Playback(recording, edition);
  }

  /** The ghost's run: at the player's tick, or in a game with stages at its end. */
  get session(): Session<G> {
    return this.#playback?.session ?? this.#ended;
  }

  get finalScore(): number {
    return this.#ended.outcome.score;
  }

  keepUpWith(player: Session<G>): void {
    this.#playback?.advanceTo(player.ticks);
    this.session.events.take();
    this.score = this.#playback
      ? this.session.outcome.score
      : player.setup.rules.ghostScore?.(player.state, this.session.state);
  }
}
