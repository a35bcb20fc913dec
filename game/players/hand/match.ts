import type { Deal } from "../../rules/hand/deal.ts";
import type { HandSettings, Strength } from "../../rules/hand/settings.ts";
import { type Attempt, firstAttempts, type Hand, type HandState } from "../../rules/hand/state.ts";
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
export function roundsOf(state: HandState, context: Context<Hand>): Round[] {
  const { opponent } = context.settings;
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
      : [computerPlay(context, deal, opponent)];
    return { deal, plays: [first, ...rivals] };
  });
}

/** By a run's settings, which a replay keeps however often it is wound back, then by the deal. */
const computerPlays = new WeakMap<HandSettings, Map<string, Play>>();

function computerPlay({ lexicon, settings }: Context<Hand>, deal: Deal, strength: Strength): Play {
  const plays = computerPlays.get(settings) ?? new Map<string, Play>();
  const key = `${deal.letters} ${deal.shortest}`;
  const play = plays.get(key) ??
    { words: computerWords(lexicon, deal, strength, settings.computerVersion), hinted: false };
  computerPlays.set(settings, plays.set(key, play));
  return play;
}

/** Finds the computer's words a hand at a time, so that `roundsOf` need not find fifty at once. */
export function* playComputerAhead(state: HandState, context: Context<Hand>): Generator<void> {
  const { opponent } = context.settings;
  if (opponent === "none" || opponent === "friend") return;
  for (const { deal } of firstAttempts(state)) {
    computerPlay(context, deal, opponent);
    yield;
  }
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
