/** A player's own list, as its teacher wrote it. */
import * as v from "valibot";
import { fold, isLanguage, isSpeltIn, languageOf } from "./language.ts";

/** The most entries that one run or one link holds. */
export const MAX_ENTRIES = 5000;
/** In UTF-16 units, as a text field counts them. */
export const MAX_LENGTH = { name: 60, text: 40, note: 200, say: 80 } as const;

export interface Entry {
  /** As it is written: `don’t`, `February`, `école`. */
  readonly text: string;
  readonly clue?: string;
  /** An example of the word in use. */
  readonly sentence?: string;
  /** What a voice is given in the word's place, if it says the word wrongly: `red` for `read`. */
  readonly say?: string;
}

export interface SpellingList {
  readonly name: string;
  /** A BCP 47 tag. Only a language that has a dictionary can be played with tiles. */
  readonly language: string;
  readonly entries: readonly Entry[];
  /** How its teacher wants it marked. */
  readonly ignoreAccents?: boolean;
  readonly ignoreCapitals?: boolean;
}

/** Apostrophes, hyphens and spaces. They stand in place, and are never dealt. */
const MARKS = /['‘’`´\u02bc\p{Pd} ]/gu;

export function withoutMarks(text: string): string {
  return text.replace(MARKS, "");
}

/** French, Spanish and German lists give a noun with its article, which its sentence may not have. */
export function withoutArticle(text: string): string {
  return text.replace(
    /^(?:(?:les?|las?|los|el|une?|una|de[rs]|die|das|eine?) |l['’])(?=\p{L})/iu,
    "",
  );
}

/** The tiles that spell a written form: `Don’t` is `dont`. With no dictionary, its small letters. */
export function lettersOf(language: string, text: string): string {
  const letters = withoutMarks(text);
  return isLanguage(language) ? fold(languageOf(language), letters) : letters.toLowerCase();
}

/** Whether a written form has letters, and `language`, if it has tiles, has one for each. */
export function isPlayableIn(language: string, text: string): boolean {
  const letters = lettersOf(language, text);
  if (letters === "" || !/\p{L}/u.test(text)) return false;
  return isLanguage(language) ? isSpeltIn(languageOf(language), letters) : !/\p{C}/u.test(
    // Persian and the scripts of India spell with the two joiners.
    text.replace(/[\u200c\u200d]/g, ""),
  );
}

/** A list's name on one line, without what would turn the text around it backwards. */
export function tidyListName(name: string): string {
  return name.replace(/[\p{Bidi_Control}\p{Cs}]/gu, "").replace(/[\p{Cc}\u2028\u2029]+/gu, " ");
}

const NOTE = v.optional(v.pipe(v.string(), v.maxLength(MAX_LENGTH.note)));

/** A language, perhaps with its script and its region: `cy`, `pt-BR`, `sr-Latn`. */
export const LANGUAGE_TAG = v.pipe(
  v.string(),
  v.regex(/^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$/, "Invalid language tag"),
);

export const NAMED_ENTRIES = v.object({
  name: v.pipe(v.string(), v.maxLength(MAX_LENGTH.name), v.transform(tidyListName)),
  entries: v.pipe(
    v.array(v.object({
      text: v.pipe(v.string(), v.maxLength(MAX_LENGTH.text), v.regex(/\p{L}/u)),
      clue: NOTE,
      sentence: NOTE,
      say: v.optional(v.pipe(v.string(), v.maxLength(MAX_LENGTH.say))),
    })),
    v.maxLength(MAX_ENTRIES),
  ),
});

/** Checks a list that came from elsewhere. */
export const SPELLING_LIST: v.GenericSchema<unknown, SpellingList> = v.pipe(
  v.object({
    ...NAMED_ENTRIES.entries,
    language: LANGUAGE_TAG,
    ignoreAccents: v.optional(v.boolean()),
    ignoreCapitals: v.optional(v.boolean()),
  }),
  v.rawCheck(({ dataset, addIssue }) => {
    // A list that is already refused, perhaps for its size, is not folded.
    if (dataset.issues || !dataset.typed) return;
    const { language, entries } = dataset.value;
    if (entries.every(({ text }) => isPlayableIn(language, text))) return;
    addIssue({ message: "A word has a letter that the list's language lacks" });
  }),
);
