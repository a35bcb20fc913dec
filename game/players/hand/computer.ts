import type { Deal } from "../../rules/hand/deal.ts";
import { bestPlay, offers, type Vocabulary } from "../../rules/hand/offers.ts";
import { without } from "../../rules/hand/rack.ts";
import { scored } from "../../rules/hand/score.ts";
import type { Strength } from "../../rules/hand/settings.ts";
import type { Lexicon } from "../../rules/lexicon.ts";
import { bestWord, type ScoredWord } from "../../rules/rules.ts";

/** The words that the computer makes of a hand. They depend on the deal alone. */
export function computerWords(lexicon: Lexicon, deal: Deal, strength: Strength): ScoredWord[] {
  switch (strength) {
    case "beginner":
      return greedyPlay(lexicon, deal, "children");
    case "skilled":
      return greedyPlay(lexicon, deal, "common");
    case "master":
      return bestPlay(lexicon, deal, "clean");
  }
}

/** The highest-scoring word, again and again, with no thought for the letters that it leaves. */
function greedyPlay(lexicon: Lexicon, deal: Deal, vocabulary: Vocabulary): ScoredWord[] {
  const best = bestWord(offers(lexicon, deal, vocabulary).map((word) => scored(word, deal.size)));
  if (!best) return [];
  const rest = { ...deal, letters: without(deal.letters, best.word) };
  return [best, ...greedyPlay(lexicon, rest, vocabulary)];
}
