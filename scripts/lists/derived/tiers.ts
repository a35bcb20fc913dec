/** Sorts a language's words into tiers, by how often they are used. */
import { fold, isSpeltIn, type Language } from "../../../game/rules/language.ts";
import { LONGEST_WORD, SHORTEST_WORD } from "../../../game/rules/letters.ts";
import type { Review } from "./review.ts";

/** How many of the commonest words each tier takes, before its review files amend it. */
const TIER_SIZES = { common: 40_000, familiar: 20_000, children: 6000 };

/** Frequencies are on the Zipf scale, where this step is a factor of ten. */
const TENFOLD = 1;

export interface Ingredients {
  readonly language: Language;
  /** The source's words, as they are written. */
  readonly spellings: Iterable<string>;
  readonly review: Review;
  /** Longer words are kept only if they have a frequency, to make the download smaller. */
  readonly maxUnseenLength?: number;
  /** How often the language uses a spelling, or 0. */
  frequency(spelling: string): number;
  /** How often English does. */
  englishFrequency(spelling: string): number;
}

/** Words as their tiles, but for `spellings`. Each tier lies inside the one before. */
export interface DerivedLists {
  readonly accepted: string[];
  readonly clean: string[];
  readonly common: string[];
  readonly familiar: string[];
  readonly children: string[];
  readonly slurs: string[];
  /** Of the words that are not written just as they are played. */
  readonly spellings: string[];
}

interface Word {
  readonly tiles: string;
  /** The commonest spelling, which the review files judge the word by. */
  readonly usual: string;
  readonly spellings: readonly string[];
  readonly frequency: number;
}

export function deriveTiers(ingredients: Ingredients, sizes = TIER_SIZES): DerivedLists {
  const { language, review, frequency, englishFrequency } = ingredients;
  const added = [review.accepted_added, review.rude, review.slurs, review.children_added];
  const all = [...new Set([...ingredients.spellings, ...added.flatMap(({ words }) => words)])];
  const accepted = wordsOf(
    all.filter((spelling) => !review.not_words.has(spelling) && !review.slurs.has(spelling)),
    ingredients,
  );
  const clean = accepted.filter(({ usual }) => !review.rude.has(usual));

  // Every language's texts quote English, which makes rare words such as French "made" look common.
  const isEnglish = ({ usual }: Word) => englishFrequency(usual) > frequency(usual) + TENFOLD;
  const isForChildren = (word: Word) => word.spellings.some(review.children_added.has);
  const offered = clean.filter((word) =>
    isForChildren(word) || word.spellings.some(review.common_added.has) ||
    (word.frequency > 0 && !review.common_removed.has(word.usual) && !isEnglish(word))
  );
  const commonest = (size: number) =>
    offered.filter((word, rank) => rank < size || isForChildren(word));

  const tilesOf = (words: readonly Word[]) => words.map(({ tiles }) => tiles);
  const isAccepted = new Set(tilesOf(accepted));
  const slurs = all.filter(review.slurs.has).map((slur) => fold(language, slur));
  return {
    accepted: tilesOf(accepted),
    clean: tilesOf(clean),
    common: tilesOf(commonest(sizes.common)),
    familiar: tilesOf(commonest(sizes.familiar)),
    children: tilesOf(
      commonest(sizes.children).filter(({ usual }) => !review.children_removed.has(usual)),
    ),
    slurs: [...new Set(slurs)].filter((slur) => !isAccepted.has(slur)).sort(),
    spellings: accepted
      .filter(({ tiles, spellings }) => spellings.some((spelling) => spelling !== tiles))
      .flatMap(({ spellings }) => spellings),
  };
}

/** The playable words, commonest first. A spelling far rarer than its word's usual one is dropped. */
function wordsOf(spellings: readonly string[], ingredients: Ingredients): Word[] {
  const { language, frequency, maxUnseenLength = LONGEST_WORD } = ingredients;
  return [...Map.groupBy(spellings, (spelling) => fold(language, spelling))]
    .filter(([tiles]) =>
      tiles.length >= SHORTEST_WORD && tiles.length <= LONGEST_WORD && isSpeltIn(language, tiles)
    )
    .map(([tiles, all]) => {
      const usual = all.reduce((best, other) => frequency(other) > frequency(best) ? other : best);
      const highest = frequency(usual);
      const spellings = all.filter((spelling) => frequency(spelling) > highest - TENFOLD);
      return { tiles, usual, spellings, frequency: highest };
    })
    .filter((word) => word.frequency > 0 || word.tiles.length <= maxUnseenLength)
    .sort((a, b) => b.frequency - a.frequency || (a.tiles < b.tiles ? -1 : 1));
}
