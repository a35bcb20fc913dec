import type { Deal } from "../../rules/hand/deal.ts";
import type { Strength } from "../../rules/hand/settings.ts";
import { type Attempt, firstAttempts, type Hand, type HandState } from "../../rules/hand/state.ts";
import type { Lexicon } from "../../rules/lexicon.ts";
import { type Context, totalPoints } from "../../rules/rules.ts";
import { computerWords } from "./computer.ts";

/** What one side made of one hand. */
export type Play = Pick<Attempt, "words" | "hinted">;

/** A hand that every side has finished: one play if alone, else the first seat's and its rival's. */
export interface Round {
  readonly deal: Deal;
  readonly plays: readonly Play[];
}

/** The hands finished so far. The one in play is left out, so that it shows nobody's words. */
export function roundsOf(state: HandState, { settings, lexicon }: Context<Hand>): Round[] {
  const { opponent, computerVersion } = settings;
  const inPlay = state.phase === "playing" || state.phase === "hand-over";
  const finished = firstAttempts(state).filter(({ hand }) =>
    !inPlay || state.attempt.practice || hand < state.attempt.hand
  );
  const second = firstAttempts(state, 1);

  return finished.map((first) => {
    const { deal, hand } = first;
    if (opponent === "none") return { deal, plays: [first] };
    const rivals = opponent === "friend"
      ? second.slice(hand, hand + 1)
      : [computerPlay(lexicon, deal, opponent, computerVersion)];
    return { deal, plays: [first, ...rivals] };
  });
}

/** A deal belongs to one run, and so to one strength. A long series is not solved again and again. */
const computerPlays = new WeakMap<Deal, Play>();

function computerPlay(lexicon: Lexicon, deal: Deal, strength: Strength, version: number): Play {
  const play = computerPlays.get(deal) ??
    { words: computerWords(lexicon, deal, strength, version), hinted: false };
  computerPlays.set(deal, play);
  return play;
}

/** One side's total over `rounds`. */
export function totalOf(rounds: readonly Pick<Round, "plays">[], side: number): number {
  return totalPoints(rounds.flatMap(({ plays }) => plays[side]?.words ?? []));
}

/** The side with the highest total, or `undefined` for a draw. */
export function leaderOf(totals: readonly number[]): number | undefined {
  const highest = Math.max(...totals);
  const side = totals.indexOf(highest);
  return side === totals.lastIndexOf(highest) ? side : undefined;
}
