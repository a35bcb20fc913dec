import { FAMILIAR_WEIGHT, type Lexicon } from "../lexicon.ts";
import { bestWord, type ScoredWord, totalPoints } from "../rules.ts";
import { bestPlay, type Holding, ownOffers } from "./offers.ts";
import { scored } from "./score.ts";
import type { Deal, DealContext } from "./deal.ts";

/** What each hint in turn gives away. */
const HINT_STEPS = ["length", "first-letter", "word"] as const;

export interface Hint {
  /** Unless it is an own word, this is searched for when it is first read. */
  readonly word: string;
  readonly isOwn: boolean;
  readonly step: typeof HINT_STEPS[number];
}

/**
 * The own word that the hand was built around, or else another, if one can be played; failing
 * that, the best word of the best familiar play. `holding` has the letters that are left.
 */
export function firstHint({ lexicon, settings }: DealContext, holding: Deal): Hint | undefined {
  const { ownWord } = holding;
  // Its clue has told its length already.
  if (ownWord !== null && ownOffers(lexicon, holding).includes(ownWord)) {
    return { word: ownWord, isOwn: true, step: "first-letter" };
  }
  const own = bestOwnWord(lexicon, holding);
  if (own !== undefined) return { word: own, isOwn: true, step: "length" };
  const vocabulary = settings.difficulty === "easy" ? "children" : "common";
  const { letters, shortest } = holding;
  if (lexicon[vocabulary].longestLength(letters, shortest) < shortest) return undefined;
  // The search takes up to 30 ms, and a replay can ask for thousands of hints that nobody reads.
  let word: string | undefined;
  const play = () =>
    vocabulary === "common"
      ? familiarPlay(lexicon, holding)
      : bestPlay(lexicon, holding, vocabulary);
  return lazyHint(() => word ??= play()[0]?.word ?? "", "length");
}

export function nextHint(hint: Hint): Hint | undefined {
  const next = HINT_STEPS[HINT_STEPS.indexOf(hint.step) + 1];
  return next && (hint.isOwn ? { ...hint, step: next } : lazyHint(() => hint.word, next));
}

function lazyHint(findWord: () => string, step: Hint["step"]): Hint {
  return {
    get word() {
      return findWord();
    },
    isOwn: false,
    step,
  };
}

function familiarPlay(lexicon: Lexicon, holding: Holding): ScoredWord[] {
  const familiar = bestPlay(lexicon, holding, "familiar");
  const common = bestPlay(lexicon, holding, "common");
  return totalPoints(common) > totalPoints(familiar) * FAMILIAR_WEIGHT ? common : familiar;
}

function bestOwnWord(lexicon: Lexicon, holding: Holding): string | undefined {
  return bestWord(ownOffers(lexicon, holding).map((word) => scored(word, holding)))?.word;
}
