/** A daily's result with no letter in it: a moon for each level or hand, fuller for better play. */
import type { DailyGame } from "../../../formats/api/daily.ts";
import { type Attempt, firstAttempts, type HandState } from "../../../rules/hand/state.ts";
import { starsFor } from "../../../rules/rain/levels.ts";
import { countedRounds, type RainState, roundScore } from "../../../rules/rain/state.ts";

export const MOONS = ["🌑", "🌓", "🌔", "🌕"] as const;

/** `state` is that of a session of `game`. */
export function marksOf(game: DailyGame, state: unknown): number[] {
  return game === "hand" ? firstAttempts(state as HandState).map(markOfHand) : countedRounds(
    state as RainState,
  ).map((round) => starsFor(roundScore(round), round.plan.target));
}

/** 1 for a word, 2 for using every letter, 3 for doing so in one word. */
function markOfHand({ words, deal }: Attempt): number {
  const isUsedUp = words.map(({ word }) => word).join("").length === deal.letters.length;
  if (!isUsedUp) return Math.min(1, words.length);
  return words.length === 1 ? 3 : 2;
}
