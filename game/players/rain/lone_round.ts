import { createFlood } from "../../rules/rain/flood.ts";
import { BATCH_TICKS } from "../../rules/rain/spec.ts";
import type { Rain, RainState, Round } from "../../rules/rain/state.ts";
import type { Context } from "../../rules/rules.ts";
import type { RainPlayer } from "./model_player.ts";

/** One level, apart from its run. Nothing is dealt again, and nobody hears its events. */
export interface LoneRound {
  readonly state: RainState;
  readonly context: Context<Rain>;
}

/** The sky of `round` from its start: a tick before the first batch, or in Calm with the sky full. */
export function openRound(round: Round, runContext: Context<Rain>): LoneRound {
  const { calm } = runContext.settings;
  // A room's run goes straight on from level to level, but this one must stop at its end.
  const settings = { ...runContext.settings, nonstop: null };
  const context = { ...runContext, settings, emit: () => {} };
  const state: RainState = {
    phase: calm ? "calm" : "opening",
    clock: calm ? 0 : -1,
    round: { ...round, words: [] },
    finished: [],
    released: 0,
    falling: [],
    word: [],
    flood: round.plan.storm ? createFlood(round.plan.storm) : null,
  };
  while (calm && state.clock + BATCH_TICKS < round.plan.fallTicks) {
    context.rules.act(state, "advance", context);
  }
  return { state, context };
}

/** A copy to play on, which leaves the original as it is. */
export function fork({ state, context }: LoneRound): LoneRound {
  const { round, falling, word, flood } = state;
  const copies = {
    finished: [],
    falling: [...falling],
    word: [...word],
    flood: flood && { ...flood },
  };
  return { state: { ...state, ...copies, round: { ...round, words: [...round.words] } }, context };
}

export function isOver({ state }: LoneRound): boolean {
  return state.phase === "scoreboard";
}

export function tickRound({ state, context }: LoneRound): void {
  if (context.rules.pace(state) === "running") context.rules.tick(state, context);
}

/** Lets `player` play for so many ticks, or to the end of the round. */
export function playOn(lone: LoneRound, player: RainPlayer, ticks = Infinity): void {
  for (let left = ticks; left > 0 && !isOver(lone); left--) {
    for (const action of player(lone)) lone.context.rules.act(lone.state, action, lone.context);
    tickRound(lone);
  }
}

/** Lets `player` play the sky of `round` by the real rules, and gives its own round. */
export function playRound(round: Round, context: Context<Rain>, player: RainPlayer): Round {
  const lone = openRound(round, context);
  playOn(lone, player);
  return lone.state.round;
}
