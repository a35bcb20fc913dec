import { BATCH_TICKS } from "../../rules/rain/levels.ts";
import { RAIN } from "../../rules/rain/rules.ts";
import type { Rain, RainState, Round } from "../../rules/rain/state.ts";
import type { Context } from "../../rules/rules.ts";
import type { RainPlayer } from "./model_player.ts";

/**
 * Lets `player` play the sky of `round` from its start, by the real rules, and gives its own round.
 * Nothing is dealt again, and the run that `round` and `context` belong to is left untouched.
 */
export function playRound(round: Round, context: Context<Rain>, player: RainPlayer): Round {
  const { calm } = context.settings;
  const state: RainState = {
    phase: calm ? "calm" : "opening",
    clock: calm ? 0 : -1,
    round: { ...round, words: [] },
    finished: [],
    released: 0,
    falling: [],
    word: [],
  };
  const session = { state, context: { ...context, emit: () => {} } };
  // Calm opens with the sky full.
  while (calm && state.clock + BATCH_TICKS < round.plan.fallTicks) {
    RAIN.act(state, "advance", session.context);
  }
  while (state.phase !== "scoreboard") {
    for (const action of player(session)) RAIN.act(state, action, session.context);
    if (RAIN.pace(state) === "running") RAIN.tick(state, session.context);
  }
  return state.round;
}
