/** The languages of the words. Each is a folder in data/languages/, which the build indexes. */
import * as v from "valibot";
import INDEX from "../../data/languages/index.json" with { type: "json" };
import { type Alphabet, createAlphabet } from "../../wasm/alphabet.ts";

export interface Language {
  /** Its BCP 47 tag, which also names its folder and its Wiktionary. */
  readonly code: string;
  /** What it calls itself. */
  readonly name: string;
  /** Its newest edition, which new runs use. */
  readonly edition: number;
  /** Its tiles, in order and in lower case. Each is one UTF-16 unit. */
  readonly alphabet: string;
  readonly vowels: string;
  /** Points for each letter of `alphabet`. */
  readonly values: readonly number[];
  /** Whether an accented letter that the alphabet lacks is played as its plain one. */
  readonly foldAccents: boolean;
  /** Rain's targets against English's, since letters bring other points in other languages. */
  readonly targetPercent: Readonly<Record<"easy" | "normal" | "hard", number>>;
  /** The keys of a US keyboard that stand in for letters that it lacks. */
  readonly keys: readonly { readonly key: string; readonly letter: string }[];
  /** The words that a newcomer is taught with: a short one, and one of five tiles. */
  readonly firstWord: string;
  readonly longWord: string;
  /** What no layout may spell, besides rude words and slurs: their look-alikes, and the like. */
  readonly avoid: readonly string[];
}

export const LANGUAGES: readonly Language[] = INDEX;

/** The language of a run, a link or a save that names none. */
export const DEFAULT_LANGUAGE = "en";

export const LANGUAGE_CODE = v.picklist(LANGUAGES.map(({ code }) => code));

export const ENGLISH: Language = languageOf(DEFAULT_LANGUAGE);

export function isLanguage(code: string): boolean {
  return v.is(LANGUAGE_CODE, code);
}

export function languageOf(code: string): Language {
  const language = LANGUAGES.find((language) => language.code === code);
  if (language) return language;
  const codes = LANGUAGE_CODE.options.join(", ");
  throw new RangeError(`There is no language "${code}". The languages are ${codes}.`);
}

const alphabets = new WeakMap<Language, Alphabet>();

/**
 * `text` as tiles: école is ecole, and Straße is strasse. What has no tile, such as a hyphen,
 * stays.
 */
export function fold(language: Language, text: string): string {
  const alphabet = alphabets.get(language) ?? createAlphabet(language);
  alphabets.set(language, alphabet);
  return alphabet.fold(text);
}

const PLAIN_LETTERS = createAlphabet({ foldAccents: true });

/** `text` in lower case, with accented and joined letters as plain a to z: Café is cafe. */
export function withoutAccents(text: string): string {
  return PLAIN_LETTERS.fold(text);
}

/** Whether the language has a tile for each character of `text`. */
export function isSpeltIn({ alphabet }: Pick<Language, "alphabet">, text: string): boolean {
  for (const letter of text) if (!alphabet.includes(letter)) return false;
  return true;
}
