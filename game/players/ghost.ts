import { type GameId, gameIdOf } from "../rules/games.ts";
import { firstAttempts, type HandState } from "../rules/hand/state.ts";
import type { Edition } from "../rules/lexicon.ts";
import { Playback, replay } from "../rules/playback.ts";
import { countedRounds, type RainState } from "../rules/rain/state.ts";
import { type Game, totalPoints } from "../rules/rules.ts";
import type { Recording, Session } from "../rules/session.ts";

interface Stages {
  /** The ghost's score on the stage that the player is at, unless it never got there. */
  scoreAt(player: Game["state"], ghostAtEnd: Game["state"]): number | undefined;
}

/** Games with stages, between which each player takes their own time. The rest go tick for tick. */
const STAGES: Readonly<Partial<Record<GameId, Stages>>> = {
  rain: {
    scoreAt({ round: { plan, attempt }, clock }: RainState, ghost: RainState) {
      // If the ghost did not play this level as often, its best round sets the pace.
      const round =
        ghost.finished.find((round) =>
          round.plan.level === plan.level && round.attempt === attempt
        ) ??
          countedRounds(ghost)[plan.level - 1];
      return round && totalPoints(round.words.filter(({ at }) => at <= clock));
    },
  },
  hand: {
    // There is no clock to race, so the ghost's whole hand stands as the mark to beat.
    scoreAt({ attempt: { seat, hand } }: HandState, ghost: HandState) {
      const attempt = firstAttempts(ghost, seat)[hand];
      return attempt && totalPoints(attempt.words);
    },
  },
};

/** A friend's recorded run, played beside the player's own. */
export class Ghost<G extends Game = Game> {
  /** What to show beside the player's score. There is none once the player is a stage ahead. */
  score: number | undefined = 0;
  readonly #ended: Session<G>;
  readonly #stages: Stages | undefined;
  readonly #playback: Playback<G> | undefined;

  /** Throws `IllegalRunError` now, rather than in the middle of the player's game. */
  constructor(recording: Recording<G>, edition: Edition) {
    this.#ended = replay(recording, edition);
    this.#stages = STAGES[gameIdOf(recording.setup.rules)];
    this.#playback = this.#stages ? undefined : new Playback(recording, edition);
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
    this.score = this.#stages
      ? this.#stages.scoreAt(player.state, this.session.state)
      : this.session.outcome.score;
  }
}
