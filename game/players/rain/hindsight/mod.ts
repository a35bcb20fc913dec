/** What a level of Rain had to offer: the words that went by, and what an expert would have made. */
import { createRandom } from "../../../rules/random.ts";
import { OPENING_TICKS } from "../../../rules/rain/levels.ts";
import { BATCH_TICKS } from "../../../rules/rain/spec.ts";
import type { Rain } from "../../../rules/rain/state.ts";
import { totalPoints } from "../../../rules/rules.ts";
import type { Session } from "../../../rules/session.ts";
import { MODELS } from "../../models.ts";
import { isOver, openRound, playOn, tickRound } from "../lone_round.ts";
import { rainPlayer } from "../model_player.ts";
import { type Chance, chancesIn, KEY_TICKS } from "./chances.ts";
import { type Miss, pickMisses } from "./misses.ts";

export type { Miss };

export interface Hindsight {
  readonly misses: readonly Miss[];
  /** The expert model player's score on the same sky, in the same time. */
  readonly par: number;
}

/** The model has good and bad luck like anyone, so par is the median of a few plays. */
const PAR_PLAYS = 5;
/** About one word of the expert's. */
const PAR_STEP_TICKS = 5 * BATCH_TICKS;

type Steps<T> = Generator<void, T, void>;

/**
 * The hindsight of a session's present round, worked out in small steps while it is played, so
 * that next to nothing is left for the frame on which it ends.
 */
export class Study {
  readonly #steps: Steps<Hindsight>;
  #result: Hindsight | undefined;

  constructor(readonly session: Session<Rain>) {
    this.#steps = study(session);
  }

  /**
   * Does a little of the work, if the player has got that far. Gives the result once it is all
   * done.
   */
  step(): Hindsight | undefined {
    const { done, value } = this.#steps.next();
    if (done) this.#result ??= value;
    return this.#result;
  }

  /** Does whatever is left. The round must have ended. */
  finish(): Hindsight {
    if (!hasEnded(this.session)) throw new Error("The level is still being played");
    while (!this.#result) this.step();
    return this.#result;
  }
}

function hasEnded({ state }: Session<Rain>): boolean {
  return state.finished.includes(state.round);
}

function* study(session: Session<Rain>): Steps<Hindsight> {
  const { round } = session.state;
  const [pars, looks] = [findPar(session), findChances(session)];
  let par: number | undefined;
  let chances: Chance[] | undefined;
  for (; par === undefined || !chances; yield) {
    par ??= resultOf(pars.next());
    chances ??= resultOf(looks.next());
  }
  return { par, misses: pickMisses(chances, round) };
}

function resultOf<T>(step: IteratorResult<void, T>): T | undefined {
  return step.done ? step.value : undefined;
}

/** The experts keep up with the player and go no further, since a storm has no fixed length. */
function* findPar(session: Session<Rain>): Steps<number> {
  const { state, state: { round }, context } = session;
  const plays = Array.from({ length: PAR_PLAYS }, (_, play) => ({
    expert: rainPlayer(MODELS.expert, createRandom(context.seed, play)),
    lone: openRound(round, context),
  }));
  for (;; yield) {
    const behind = plays.find(({ lone }) => !isOver(lone) && lone.state.clock <= state.clock);
    if (behind) playOn(behind.lone, behind.expert, PAR_STEP_TICKS);
    else if (hasEnded(session)) break;
  }
  const scores = plays.map(({ lone }) =>
    totalPoints(lone.state.round.words.filter(({ at }) => at <= state.clock))
  );
  return scores.sort((a, b) => a - b)[Math.floor(PAR_PLAYS / 2)] ?? 0;
}

/** Makes the player's moves again, a little behind them, and looks at the sky after each batch. */
function* findChances(session: Session<Rain>): Steps<Chance[]> {
  const { moves, state: { round, phase }, context } = session;
  const lone = openRound(round, context);
  const { state } = lone;
  const opening = (phase === "over" ? moves.slice(0, -1) : moves)
    .findLastIndex(({ action }) => action === "continue" || action === "again");
  let next = opening + 1;
  let tick = (moves[opening]?.tick ?? 0) + (context.settings.calm ? 0 : OPENING_TICKS - 1);
  let lookedAt = -1;
  const chances: Chance[] = [];

  for (; !isOver(lone); tick++, tickRound(lone)) {
    // More moves may yet come on the session's present tick.
    while (tick >= session.ticks && !hasEnded(session)) yield;
    for (let move = moves[next]; move?.tick === tick; move = moves[++next]) {
      if (!isOver(lone)) context.rules.act(state, move.action, lone.context);
    }
    // A new batch takes a moment to be seen, unless it waits for the player.
    const isSeen = state.phase === "calm" || state.clock % BATCH_TICKS === KEY_TICKS;
    if (!isSeen || state.clock === lookedAt) continue;
    lookedAt = state.clock;
    chances.push(...chancesIn(lone, tick));
    yield;
  }
  return chances;
}
