/**
 * Definitions, in shards so that the page fetches only what is asked for. English has a shard for
 * every pair of first letters. The other languages, which have fewer definitions, have one for every
 * first letter.
 */
import * as v from "valibot";
import { DEFAULT_LANGUAGE, fold, isSpeltIn, languageOf } from "../rules/language.ts";
import { clueFor, type Glossed } from "./clue.ts";
import { FormatError } from "./format_error.ts";

export const DEFINITIONS_VERSION = 1;

const shardSchema = v.object({
  version: v.literal(DEFINITIONS_VERSION),
  /** A headword, its part of speech, its gloss, and the spellings that it defines, parted by spaces. */
  entries: v.array(v.tuple([v.string(), v.string(), v.string(), v.string()])),
});

export type Shard = v.InferOutput<typeof shardSchema>;

export interface Definition {
  /** The word that this one is a form of, and that the gloss explains: MOUSE for MICE. */
  readonly formOf: string | undefined;
  /** "noun", "verb", "pronoun" and so on. */
  readonly partOfSpeech: string;
  readonly gloss: string;
  /**
   * The gloss with the word and its kin blanked, unless too little would be left to go on. For a
   * form, a phrase follows that tells it from its headword: "to move towards here (yesterday they ___)".
   */
  readonly clue: string | undefined;
}

/** The file that would hold `word`, or `undefined` if no word looks like that. */
export function shardName(word: string, language: string = DEFAULT_LANGUAGE): string | undefined {
  const tiles = fold(languageOf(language), word);
  if (tiles.length < 2 || !isSpeltIn(languageOf(language), tiles)) return undefined;
  // The letters never stand alone in the name, since advert blockers refuse "ad.json".
  if (language === DEFAULT_LANGUAGE) return `def${tiles.slice(0, 2)}.json`;
  return `def-${language}-${languageOf(language).alphabet.indexOf(tiles.charAt(0))}.json`;
}

/** A fetched shard. Throws a `FormatError` if it is something else, such as an error page. */
export function parseShard(text: string): Shard {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new FormatError("damaged", "The definitions are not JSON.");
  }
  if (v.is(shardSchema, json)) return json;
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(DEFINITIONS_VERSION)) }), json)) {
    throw new FormatError("newer", "The definitions are from a newer release. Reload the page.");
  }
  throw new FormatError("damaged", "The definitions are not in the expected form.");
}

/**
 * The definition of `word`, from the shard that `shardName` names. A word's own spelling comes
 * first, so that Essen is food and essen is to eat. Failing that, case does not matter, and text
 * that is written as tiles finds its accents.
 */
export function lookUp(
  shard: Shard,
  word: string,
  language: string = DEFAULT_LANGUAGE,
): Definition | undefined {
  const find = (asked: string, simplify: (text: string) => string): Glossed | undefined => {
    for (const [headword, partOfSpeech, gloss, words] of shard.entries) {
      if (!simplify(words).includes(asked)) continue;
      const forms = words.split(" ");
      const word = forms.find((form) => simplify(form) === asked);
      if (word) return { word, headword, partOfSpeech, gloss, forms };
    }
  };
  const written = word.normalize();
  const found = find(written, (text) => text) ??
    find(written.toLowerCase(), (text) => text.toLowerCase()) ??
    find(written.toLowerCase(), (text) => fold(languageOf(language), text));
  if (!found) return undefined;
  const { headword, partOfSpeech, gloss } = found;
  const formOf = headword === found.word ? undefined : headword;
  return { formOf, partOfSpeech, gloss, clue: clueFor(found, language) };
}
