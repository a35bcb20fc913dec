import type { Dictionary } from "../../../../wasm/types.ts";

/** The most words shown for each kind of answer. */
export const MAX_FOUND = 120;
const MAX_SUGGESTED = 5;
const MAX_BLANKS = 2;

export interface Findings {
  /** Left out for a pattern. */
  readonly check?: { readonly word: string; readonly isWord: boolean };
  readonly near: readonly string[];
  readonly matching: readonly string[];
  readonly anagrams: readonly string[];
  /** Shorter words from the same letters, the longest first. */
  readonly within: readonly string[];
}

/**
 * All that one query can mean. `scoring` decides what is a word, but only clean words are offered.
 * Throws a `SyntaxError` for a broken pattern.
 */
export function find(scoring: Dictionary, query: string): Findings {
  const clean = scoring.tier("clean");
  const text = scoring.fold(query.replace(/\s/g, "").replace(/[._]/g, "?"));
  const limit = { limit: MAX_FOUND };
  const isPattern = /[?*[\]]/.test(text);
  const isRack = !/[*[\]]/.test(text) && text.split("?").length - 1 <= MAX_BLANKS;
  const isWord = !isPattern && scoring.has(text);
  const within = isRack ? clean.wordsFrom(text).filter(({ length }) => length < text.length) : [];
  return {
    check: isPattern ? undefined : { word: text, isWord },
    near: isPattern || isWord ? [] : clean.suggest(text, { limit: MAX_SUGGESTED }),
    matching: isPattern ? clean.matching(text, limit) : [],
    anagrams: isRack ? clean.anagrams(text, limit).filter((word) => word !== text) : [],
    within: within.sort((a, b) => b.length - a.length).slice(0, MAX_FOUND),
  };
}
