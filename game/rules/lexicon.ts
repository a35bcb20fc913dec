import type { CoreDictionary, CoreEngine } from "../../wasm/types.ts";
import { DEFAULT_LANGUAGE, type Language, languageOf } from "./language.ts";
import { LONGEST_WORD } from "./letters.ts";
import type { Settings } from "./settings.ts";

/** Editions are numbered from 1 within each language. */
export interface EditionId {
  readonly language: string;
  readonly edition: number;
}

/** The edition of a language's word lists that new runs use. */
export function currentEdition(language: string = DEFAULT_LANGUAGE): EditionId {
  return { language, edition: languageOf(language).edition };
}

/** One edition of a language's words, and the engine that compiles a player's own list. */
export interface Edition {
  readonly engine: CoreEngine;
  readonly language: Language;
  readonly words: CoreDictionary;
  /** What is never shown: slurs, which are not among `words`, and words a later edition withdrew. */
  readonly slurs: ReadonlySet<string>;
  /** Where many runs are played on one seed: gives what `deal` gave for `key` before, if it has. */
  readonly share?: <T>(key: string, deal: () => T) => T;
}

/** The words of one run. */
export interface Lexicon extends Pick<Edition, "share"> {
  readonly language: Language;
  /** All of the language, whatever the settings. Letters are sampled from it. */
  readonly accepted: CoreDictionary;
  readonly slurs: ReadonlySet<string>;
  /** The dictionaries whose words score. */
  readonly scoring: readonly CoreDictionary[];
  /** The game itself offers words from these tiers alone. */
  readonly clean: CoreDictionary;
  readonly common: CoreDictionary;
  /** The frequent ones among the common words; all of them, in an edition that does not say. */
  readonly familiar: CoreDictionary;
  readonly children: CoreDictionary;
  readonly own: CoreDictionary | undefined;
}

/** Why a word did not score. The client words each one. */
export type Refusal = "not-a-word" | "not-in-hand" | "too-short" | "already-played";

export type WordStatus = "word" | "prefix" | "dead-end";

export function createLexicon(edition: Edition, settings: Settings): Lexicon {
  const { engine, language, words, slurs } = edition;
  if (language.code !== settings.language) {
    throw new RangeError(`A run in "${settings.language}" was given words in "${language.code}"`);
  }
  const clean = words.tier("clean");
  const { alphabet } = language;
  const { ownWords } = settings;
  const own = ownWords.length > 0 ? engine.compile(ownWords, { alphabet }) : undefined;
  return {
    language,
    accepted: words,
    share: edition.share,
    slurs,
    scoring: [settings.family ? clean : words, ...(own ? [own] : [])],
    clean,
    common: words.tier("common"),
    familiar: words.tier("familiar"),
    children: words.tier("children"),
    own,
  };
}

/** Why `word` would not score, or `undefined` if it would. */
export function refusalOf(lexicon: Lexicon, word: string, shortest: number): Refusal | undefined {
  if (word.length < shortest) return "too-short";
  const scores = word.length <= LONGEST_WORD && lexicon.scoring.some((words) => words.has(word));
  return scores ? undefined : "not-a-word";
}

/** Whether `text` would score, could still grow into a word, or neither. */
export function wordStatus(lexicon: Lexicon, text: string, shortest: number): WordStatus {
  const cursors = lexicon.scoring.map((words) => words.cursor().step(text));
  if (text.length >= shortest && cursors.some((cursor) => cursor?.isWord)) return "word";
  const canGrow = text.length < LONGEST_WORD && cursors.some((cursor) => cursor?.next);
  return canGrow ? "prefix" : "dead-end";
}

/** A rarer word is suggested before a familiar one only if it scores over half as much again. */
export const FAMILIAR_WEIGHT = 1.5;

/** Whether `word` is one that the game itself never offers. */
export function isRude(
  { accepted, clean }: Pick<Lexicon, "accepted" | "clean">,
  word: string,
): boolean {
  return accepted.has(word) && !clean.has(word);
}

/**
 * Whether an `isRude` word of three letters or more stands anywhere in `text`. Released deals depend
 * on exactly this test. What is shown must also pass `readsRude`, which knows more.
 */
export function containsRudeWord(
  lexicon: Pick<Lexicon, "accepted" | "clean">,
  text: string,
): boolean {
  for (let start = 0; start < text.length; start++) {
    for (let end = start + 3; end <= text.length; end++) {
      const part = text.slice(start, end);
      if (!lexicon.accepted.hasPrefix(part)) break;
      if (isRude(lexicon, part)) return true;
    }
  }
  return false;
}
