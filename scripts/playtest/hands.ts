/** What Hand's dealer deals, and how the computer's strengths do with it. */
import { computerWords } from "../../game/players/hand/computer.ts";
import { type Deal, dealHand } from "../../game/rules/hand/deal.ts";
import { without } from "../../game/rules/hand/rack.ts";
import { HAND } from "../../game/rules/hand/rules.ts";
import { RANKED_HANDS, type Strength } from "../../game/rules/hand/settings.ts";
import { createLexicon, type Edition, type Lexicon } from "../../game/rules/lexicon.ts";
import { totalPoints } from "../../game/rules/rules.ts";
import { createSetup } from "../../game/rules/session.ts";
import type { Difficulty } from "../../game/rules/settings.ts";
import type { CoreDictionary } from "../../wasm/types.ts";

const HANDS_A_MATCH = 10;

/** The first `hands` of each seed from 0 up. */
function dealSeries(
  edition: Edition,
  difficulty: Difficulty,
  seeds: number,
  hands: number,
): { lexicon: Lexicon; series: Deal[][] } {
  const { rules, settings } = createSetup(HAND, 0, { difficulty, language: edition.language.code });
  const lexicon = createLexicon(edition, settings);
  const deal = (seed: number) =>
    Array.from({ length: hands }, (_, hand) => dealHand({ rules, seed, settings, lexicon }, hand));
  return { lexicon, series: Array.from({ length: seeds }, (_, seed) => deal(seed)) };
}

/** The share of ten-hand matches that the stronger computer wins outright. */
export function winRate(
  edition: Edition,
  difficulty: Difficulty,
  seeds: number,
  [weaker, stronger]: readonly [Strength, Strength],
): number {
  const { lexicon, series } = dealSeries(edition, difficulty, seeds, HANDS_A_MATCH);
  const total = (deals: readonly Deal[], strength: Strength) =>
    totalPoints(deals.flatMap((deal) => computerWords(lexicon, deal, strength)));
  return series.filter((deals) => total(deals, stronger) > total(deals, weaker)).length / seeds;
}

/**
 * The share of hands with a third of vowels that can be played out: on Easy, as one word. They are
 * judged by a plain search, and not by the dealer's own.
 */
export function keptRate(edition: Edition, difficulty: Difficulty, seeds: number): number {
  const { lexicon, series } = dealSeries(edition, difficulty, seeds, RANKED_HANDS);
  const isVowel = (letter: string) => edition.language.vowels.includes(letter);
  const kept = series.flat().filter(({ letters, size, shortest }) =>
    [...letters].filter(isVowel).length >= Math.floor(size / 3) &&
    (difficulty === "easy"
      ? canBePlayedOut(letters, size, lexicon.children)
      : canBePlayedOut(letters, shortest, lexicon.common))
  );
  return kept.length / (seeds * RANKED_HANDS);
}

function canBePlayedOut(letters: string, shortest: number, words: CoreDictionary): boolean {
  return letters === "" ||
    words.wordsFrom(letters).some((word) =>
      word.length >= shortest && word.includes(letters.charAt(0)) &&
      canBePlayedOut(without(letters, word), shortest, words)
    );
}
