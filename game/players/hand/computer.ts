import type { Deal } from "../../rules/hand/deal.ts";
import { bestPlay, offers } from "../../rules/hand/offers.ts";
import { shortageOf, without } from "../../rules/hand/rack.ts";
import { scored } from "../../rules/hand/score.ts";
import type { Strength } from "../../rules/hand/settings.ts";
import type { Lexicon } from "../../rules/lexicon.ts";
import { bestWord, type ScoredWord } from "../../rules/rules.ts";

/** The words that the computer makes of a hand. They depend on the deal alone. */
export function computerWords(lexicon: Lexicon, deal: Deal, strength: Strength): ScoredWord[] {
  switch (strength) {
    case "beginner":
      // It never sees the word that takes the whole hand, or on Easy it could not be beaten.
      return greedyPlay(
        deal,
        offers(lexicon, deal, "children").filter((word) => word.length < deal.size),
      );
    case "skilled":
      return greedyPlay(deal, offers(lexicon, deal, "common"));
    case "master":
      return bestPlay(lexicon, deal, "clean");
  }
}

/** The highest-scoring word, again and again, with no thought for the letters that it leaves. */
function greedyPlay(deal: Deal, words: readonly string[]): ScoredWord[] {
  const best = bestWord(words.map((word) => scored(word, deal)));
  if (!best) return [];
  const letters = without(deal.letters, best.word);
  const rest = words.filter((word) => !shortageOf(letters, word));
  return [best, ...greedyPlay({ ...deal, letters }, rest)];
}
