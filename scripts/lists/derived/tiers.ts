/** Sorts a language's words into tiers, by how often they are used. */
import { fold, isSpeltIn, type Language } from "../../../game/rules/language.ts";
import { LONGEST_WORD, SHORTEST_WORD } from "../../../game/rules/letters.ts";
import type { Review } from "./review.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** How many of the commonest words each tier takes. A list of children's words overrules the last. */
const TIER_SIZES = { common: 40_000, familiar: 20_000, children: 6000 };

/** Frequencies are on the Zipf scale, where this step is a factor of ten. */
export const TENFOLD = 1;

/** Once in a million words. */
const EVERYDAY = 3;

/** A child meets the forms of a word that are used this often: once in sixteen million words. */
const MIN_CHILDRENS_FORM = 1.8;

export interface Ingredients {
  readonly language: Language;
  readonly vocabulary: Vocabulary;
  readonly review: Review;
  /** Longer words are kept only if they are in use or inflect an everyday word, to save bytes. */
  readonly maxUnseenLength?: number;
  /** How often the language uses a spelling, or 0. */
  frequency(spelling: string): number;
  /** How often English does. */
  englishFrequency(spelling: string): number;
}

/**
 * Words as their tiles. Each tier lies inside the one before, commonest first. `adult` words score,
 * in family mode too, but are never offered. `spellings` are of the words that are not written just
 * as they are played.
 */
type DerivedLists = Record<
  "accepted" | "clean" | "common" | "familiar" | "children" | "slurs" | "adult" | "spellings",
  string[]
>;

interface Word {
  readonly tiles: string;
  /** The commonest spelling, or those that tie. The review files judge the word by these. */
  readonly usual: readonly string[];
  readonly spellings: readonly string[];
  readonly frequency: number;
}

export function deriveTiers(ingredients: Ingredients, sizes = TIER_SIZES): DerivedLists {
  const { language, vocabulary, review, frequency, englishFrequency } = ingredients;
  const added = [review.rude, review.slurs, review.children];
  const all = [...new Set([...vocabulary.spellings, ...added.flatMap(({ words }) => words)])];
  const accepted = wordsOf(
    all.filter((spelling) => !review.not_words.has(spelling) && !review.slurs.has(spelling)),
    ingredients,
  );
  const clean = accepted.filter(({ usual }) => !usual.some(review.rude.has));
  const isAdult = ({ usual }: Word) => usual.some(review.adult.has);

  // Every language's texts quote English, which makes rare words such as French "made" look common.
  const isEnglish = (spelling: string) =>
    englishFrequency(spelling) > frequency(spelling) + TENFOLD;
  const isInUse = (spelling: string) =>
    frequency(spelling) > 0 && !review.common_removed.has(spelling) && !isEnglish(spelling);
  const lemmas = new Set(review.children.words);
  const isMet = (form: string) =>
    review.common_added.has(form) || (isInUse(form) && frequency(form) >= MIN_CHILDRENS_FORM);
  const isForChildren = (word: Word) =>
    word.spellings.some((spelling) =>
      lemmas.has(spelling) || (review.children.has(spelling) && isMet(spelling))
    );
  const offered = clean.filter((word) => !isAdult(word)).filter((word) =>
    isForChildren(word) || word.spellings.some(review.common_added.has) || word.usual.every(isInUse)
  );
  const commonest = (size: number) =>
    offered.filter((word, rank) => rank < size || isForChildren(word));

  const isUnfit = (spelling: string) => review.rude.has(spelling) || review.adult.has(spelling);
  const tilesOf = (words: readonly Word[]) => words.map(({ tiles }) => tiles);
  const isAccepted = new Set(tilesOf(accepted));
  const slurs = all.filter(review.slurs.has).map((slur) => fold(language, slur));
  return {
    accepted: tilesOf(accepted),
    clean: tilesOf(clean),
    common: tilesOf(commonest(sizes.common)),
    familiar: tilesOf(commonest(sizes.familiar)),
    children: tilesOf(lemmas.size > 0 ? offered.filter(isForChildren) : commonest(sizes.children)),
    adult: tilesOf(clean.filter(isAdult)),
    slurs: [...new Set(slurs)].filter((slur) => !isAccepted.has(slur)).sort(),
    spellings: accepted.flatMap(({ tiles, usual, spellings }) => {
      // An innocent word is not shown beside a rarer, unfit one that has its tiles.
      const shown = spellings.filter((way) => usual.includes(way) || !isUnfit(way));
      return shown.some((spelling) => spelling !== tiles) ? shown : [];
    }),
  };
}

/** The playable words, commonest first. A spelling far rarer than its word's usual one is dropped. */
function wordsOf(spellings: readonly string[], ingredients: Ingredients): Word[] {
  const { language, vocabulary, frequency, maxUnseenLength = LONGEST_WORD } = ingredients;
  const everyday = new Set(
    spellings.filter((spelling) => frequency(spelling) >= EVERYDAY).flatMap(vocabulary.formsOf),
  );
  const isWorthKeeping = (word: Word) =>
    word.frequency > 0 || word.tiles.length <= maxUnseenLength ||
    word.spellings.some((spelling) => everyday.has(spelling));
  return [...Map.groupBy(spellings, (spelling) => fold(language, spelling))]
    .filter(([tiles]) =>
      tiles.length >= SHORTEST_WORD && tiles.length <= LONGEST_WORD && isSpeltIn(language, tiles)
    )
    .map(([tiles, all]) => {
      const highest = Math.max(...all.map(frequency));
      const usual = all.filter((spelling) => frequency(spelling) === highest);
      const spellings = all.filter((spelling) => frequency(spelling) > highest - TENFOLD);
      return { tiles, usual, spellings, frequency: highest };
    })
    .filter(isWorthKeeping)
    .sort((a, b) => b.frequency - a.frequency || (a.tiles < b.tiles ? -1 : 1));
}
