import type { Deal } from "../../rules/hand/deal.ts";
import { bestPlay, offers } from "../../rules/hand/offers.ts";
import { shortageOf, without } from "../../rules/hand/rack.ts";
import { scored } from "../../rules/hand/score.ts";
import { COMPUTER_VERSION, type Strength } from "../../rules/hand/settings.ts";
import type { Lexicon } from "../../rules/lexicon.ts";
import { createRandom, nextBelow } from "../../rules/random.ts";
import { bestWord, type ScoredWord } from "../../rules/rules.ts";

const SMALL_HAND = 5;

/** The words that the computer makes of a hand. They depend on the deal alone. */
export function computerWords(
  lexicon: Lexicon,
  deal: Deal,
  strength: Strength,
  version: number = COMPUTER_VERSION,
): ScoredWord[] {
  if (strength === "master") return bestPlay(lexicon, deal, "clean");
  // Every hand on Easy is one word. Whoever always sees it can be drawn with, but never beaten.
  const seesWholeHand = strength === "skilled" && (version < 2 || !isOverlooked(deal));
  const words = offers(lexicon, deal, strength === "skilled" ? "common" : "children");
  return greedyPlay(deal, words.filter((word) => seesWholeHand || word.length < deal.size));
}

/** One small hand in three. */
function isOverlooked({ letters }: Deal): boolean {
  const random = createRandom(0, ...[...letters].sort().map((letter) => letter.charCodeAt(0)));
  return letters.length <= SMALL_HAND && nextBelow(random, 3) === 0;
}

/** The highest-scoring word, again and again, with no thought for the letters that it leaves. */
function greedyPlay(deal: Deal, words: readonly string[]): ScoredWord[] {
  const best = bestWord(words.map((word) => scored(word, deal)));
  if (!best) return [];
  const letters = without(deal.letters, best.word);
  const rest = words.filter((word) => !shortageOf(letters, word));
  return [best, ...greedyPlay({ ...deal, letters }, rest)];
}
