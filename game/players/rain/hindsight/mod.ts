/** What a level of Rain had to offer: the words that went by. */
import { OPENING_TICKS } from "../../../rules/rain/levels.ts";
import { BATCH_TICKS } from "../../../rules/rain/spec.ts";
import type { Rain } from "../../../rules/rain/state.ts";
import type { Session } from "../../../rules/session.ts";
import { isOver, openRound, tickRound } from "../lone_round.ts";
import { type Chance, chancesIn, KEY_TICKS } from "./chances.ts";
import { type Miss, pickMisses } from "./misses.ts";

export type { Miss };

export interface Hindsight {
  readonly misses: readonly Miss[];
}

type Steps = Generator<void, Hindsight, void>;

/**
 * The hindsight of a session's present round, worked out in small steps while it is played, so
 * that next to nothing is left for the frame on which it ends.
 */
export class Study {
  readonly #steps: Steps;
  #result: Hindsight | undefined;

  constructor(readonly session: Session<Rain>) {
    this.#steps = study(session);
  }

  /** The result, if the work is all done. */
  get result(): Hindsight | undefined {
    return this.#result;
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

/** Makes the player's moves again, a little behind them, and looks at the sky after each batch. */
function* study(session: Session<Rain>): Steps {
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
  return { misses: pickMisses(chances, round) };
}
