/**
 * Definitions, in shards by a word's first two letters so that the page fetches only what is asked
 * for. There is a shard for every pair of letters.
 */
import * as v from "valibot";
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
  /** The gloss with the word and its kin blanked, unless too little would be left to go on. */
  readonly clue: string | undefined;
}

const BLANK = "___";
const SHORTEST_ROOT = 3;
/** DECIDE and DECISION have no root in common by rule, but they start alike. */
const SHARED_START = 4;
const ENDING = /(?:ation|ness|ing|ion|est|ly|ed|er|es|s)$/;
const EMPTY_WORDS = new Set(
  ("a an the of or and in to by with for is be being having who that one someone something " +
    "person act state quality manner way relating not make become").split(" "),
);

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

/** What HAPPY, HAPPILY and HAPPINESS share. */
function rootOf(word: string): string {
  const root = word.replace(ENDING, "").replace(/[eiy]$/, "").replace(/(.)\1$/, "$1");
  return root.length >= SHORTEST_ROOT ? root : word;
}

/** Whether reading `other` would show how to spell all or much of `word`. */
function givesAway(other: string, word: string): boolean {
  if (other === word) return true;
  if (EMPTY_WORDS.has(other) || word.length < SHORTEST_ROOT) return false;
  const root = rootOf(other);
  return other.includes(word) || other.startsWith(rootOf(word)) ||
    root.length >= SHORTEST_ROOT && word.startsWith(root) ||
    other.length > SHORTEST_ROOT && word.includes(other) ||
    other.length >= SHARED_START && word.startsWith(other.slice(0, SHARED_START));
}

function toClue(gloss: string, words: readonly string[]): string | undefined {
  const clue = gloss.replace(
    /[a-z]+/gi,
    (other) => words.some((word) => givesAway(other.toLowerCase(), word)) ? BLANK : other,
  );
  const left = clue.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return clue === gloss || left.some((other) => !EMPTY_WORDS.has(other)) ? clue : undefined;
}

/** The definition of `word`, in any letter case, from the shard that `shardName` names. */
export function lookUp(shard: Shard, word: string): Definition | undefined {
  const asked = word.toLowerCase();
  const entry = shard.entries.find(([, , , words]) =>
    words.includes(asked) && words.split(" ").includes(asked)
  );
  if (!entry) return undefined;
  const [headword, partOfSpeech, gloss] = entry;
  const formOf = headword === asked ? undefined : headword;
  return { formOf, partOfSpeech, gloss, clue: toClue(gloss, [asked, headword]) };
}
