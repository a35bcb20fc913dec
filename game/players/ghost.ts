import type { Edition } from "../rules/lexicon.ts";
import { Playback, SLICE_WORK } from "../rules/playback.ts";
import type { Game } from "../rules/rules.ts";
import type { Session } from "../rules/session.ts";

/** A friend's recorded run, played beside the player's own. */
export class Ghost<G extends Game = Game> {
  /** What to show beside the player's score. There is none once the player is a stage ahead. */
  score: number | undefined = 0;
  readonly #ended: Session<G>;
  readonly #playback: Playback<G> | undefined;

  /** `ended` has been replayed already, so the run cannot turn out illegal in mid-race. */
  constructor(ended: Session<G>, edition: Edition) {
    const { recording } = ended;
    this.#ended = ended;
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
    this.#playback?.advanceTo(player.ticks, SLICE_WORK);
    this.session.events.take();
    this.score = this.#playback
      ? this.session.outcome.score
      : player.setup.rules.ghostScore?.(player.state, this.session.state);
  }
}
