/**
 * Definitions, in shards by a word's first two letters so that the page fetches only what is asked
 * for. There is a shard for every pair of letters.
 */
import * as v from "valibot";
import { clueFor } from "./clue.ts";
import { FormatError } from "./format_error.ts";

export const DEFINITIONS_VERSION = 1;

const shardSchema = v.object({
  version: v.literal(DEFINITIONS_VERSION),
  /** A headword, its part of speech, its gloss, and the words that it defines, parted by spaces. */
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
   * form, a phrase follows that only this form fits: "to move towards here (yesterday they ___)".
   */
  readonly clue: string | undefined;
}

/** The file that would hold `word`, or `undefined` if no word looks like that. */
export function shardName(word: string): string | undefined {
  // The letters never stand alone in the name, since advert blockers refuse "ad.json".
  return /^[a-z]{2,}$/i.test(word) ? `def${word.slice(0, 2).toLowerCase()}.json` : undefined;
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

/** The definition of `word`, in any letter case, from the shard that `shardName` names. */
export function lookUp(shard: Shard, word: string): Definition | undefined {
  const asked = word.toLowerCase();
  const entry = shard.entries.find(([, , , words]) =>
    words.includes(asked) && words.split(" ").includes(asked)
  );
  if (!entry) return undefined;
  const [headword, partOfSpeech, gloss, forms] = entry;
  const formOf = headword === asked ? undefined : headword;
  const clue = clueFor({ word: asked, headword, partOfSpeech, gloss, forms: forms.split(" ") });
  return { formOf, partOfSpeech, gloss, clue };
}
