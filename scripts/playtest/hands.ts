/** Whether Hand's deals keep their promises, judged by a plain search and not the dealer's own. */
import { currentRules } from "../../game/rules/games.ts";
import { dealHand } from "../../game/rules/hand/deal.ts";
import { without } from "../../game/rules/hand/rack.ts";
import { RANKED_HANDS } from "../../game/rules/hand/settings.ts";
import { createLexicon, type Edition } from "../../game/rules/lexicon.ts";
import { createSetup } from "../../game/rules/session.ts";
import type { Difficulty } from "../../game/rules/settings.ts";
import type { CoreDictionary } from "../../wasm/types.ts";

export interface HandFigures {
  readonly difficulty: Difficulty;
  /** The share of hands with a third of vowels that can be played out: on Easy, as one word. */
  readonly keptRate: number;
}

export function measureHands(edition: Edition, difficulty: Difficulty, seeds: number): HandFigures {
  const { code: language, vowels } = edition.language;
  const { rules, settings } = createSetup(currentRules("hand"), 0, { difficulty, language });
  const lexicon = createLexicon(edition, settings);
  const deals = Array.from({ length: seeds * RANKED_HANDS }, (_, index) => {
    const seed = Math.floor(index / RANKED_HANDS);
    return dealHand({ rules, seed, settings, lexicon }, index % RANKED_HANDS);
  });
  const kept = deals.filter(({ letters, size, shortest }) =>
    [...letters].filter((letter) => vowels.includes(letter)).length >= Math.floor(size / 3) &&
    (difficulty === "easy"
      ? canBePlayedOut(letters, size, lexicon.children)
      : canBePlayedOut(letters, shortest, lexicon.common))
  );
  return { difficulty, keptRate: kept.length / deals.length };
}

function canBePlayedOut(letters: string, shortest: number, words: CoreDictionary): boolean {
  return letters === "" ||
    words.wordsFrom(letters).some((word) =>
      word.length >= shortest && word.includes(letters.charAt(0)) &&
      canBePlayedOut(without(letters, word), shortest, words)
    );
}
