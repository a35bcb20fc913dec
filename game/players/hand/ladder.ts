import { currentRules } from "../../rules/games.ts";
import { dealHand } from "../../rules/hand/deal.ts";
import type { Strength } from "../../rules/hand/settings.ts";
import { createLexicon, type Edition } from "../../rules/lexicon.ts";
import { totalPoints } from "../../rules/rules.ts";
import { createSetup } from "../../rules/session.ts";
import type { Difficulty } from "../../rules/settings.ts";
import { computerWords } from "./computer.ts";

const HANDS_A_MATCH = 10;

export interface Contest {
  readonly difficulty: Difficulty;
  readonly stronger: Strength;
  readonly weaker: Strength;
  /** Played on the seeds from 0 up. */
  readonly matches: number;
}

/** The share of ten-hand matches, from 0 to 1, that the stronger computer wins outright. */
export function winRate(edition: Edition, contest: Contest): number {
  const { difficulty, stronger, weaker, matches } = contest;
  const { rules, settings } = createSetup(currentRules("hand"), 0, {
    difficulty,
    language: edition.language.code,
  });
  const lexicon = createLexicon(edition, settings);
  let wins = 0;
  for (let seed = 0; seed < matches; seed++) {
    let lead = 0;
    for (let hand = 0; hand < HANDS_A_MATCH; hand++) {
      const deal = dealHand({ rules, seed, settings, lexicon }, hand);
      lead += totalPoints(computerWords(lexicon, deal, stronger)) -
        totalPoints(computerWords(lexicon, deal, weaker));
    }
    if (lead > 0) wins++;
  }
  return wins / matches;
}
