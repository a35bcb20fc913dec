import type { Quiz } from "../rules.ts";
import { CLUE_LEAD_TICKS, type ListWord } from "./list_words.ts";
import type { Rain, RainState } from "./state.ts";

/** The list word whose clue is up. */
export function listWordNow({ phase, round, clock }: RainState): ListWord | undefined {
  if (phase !== "playing" && phase !== "calm") return undefined;
  return round.sky.listWords.findLast(({ from }) => clock >= from - CLUE_LEAD_TICKS);
}

export const RAIN_QUIZ: Quiz<Rain> = {
  question: listWordNow,
  answer(event, action) {
    if (event.type === "scored") return { typed: event.word, accepted: true };
    // Half a word that the level's end cut short is no misspelling.
    if (event.type !== "refused" || action !== "submit") return undefined;
    return { typed: event.word, accepted: false };
  },
  // The scoreboard offers to show the words that were missed.
  help: ({ phase, round }) =>
    phase === "scoreboard" ? round.sky.listWords.map(({ word }) => ({ kind: "shown", word })) : [],
};
