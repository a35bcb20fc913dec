import * as v from "valibot";
import { DEFAULT_LANGUAGE, isSpeltIn, LANGUAGE_CODE, languageOf } from "./language.ts";
import { LANGUAGE_TAG, MAX_ENTRIES, NAMED_ENTRIES } from "./spelling_list.ts";

export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export type Difficulty = typeof DIFFICULTIES[number];

/**
 * The settings that every game has. Each needs a default, because a replay stores only those that
 * differ from it; so a released default never changes.
 */
export const SHARED_SETTINGS = {
  difficulty: v.optional(v.picklist(DIFFICULTIES), "normal"),
  /** Rude words do not score. */
  family: v.optional(v.boolean(), false),
  /** A spelling list: its words score, and are dealt often. */
  ownWords: v.optional(
    v.pipe(v.array(v.pipe(v.string(), v.regex(/^\p{Ll}{2,15}$/u))), v.maxLength(MAX_ENTRIES)),
    () => [],
  ),
  /**
   * The list that `ownWords` came from, with its written forms, clues and sentences. It has a
   * language of its own only if we have no dictionary for that.
   */
  list: v.optional(
    v.nullable(v.object({ ...NAMED_ENTRIES.entries, language: v.optional(LANGUAGE_TAG) })),
    null,
  ),
  /** The language of the dictionary. */
  language: v.optional(LANGUAGE_CODE, DEFAULT_LANGUAGE),
};

export type Settings = v.InferOutput<v.ObjectSchema<typeof SHARED_SETTINGS, undefined>>;

/** The schema of a game's settings: `SHARED_SETTINGS` and its own, with own words in its letters. */
export function settingsSchema<Entries extends typeof SHARED_SETTINGS & v.ObjectEntries>(
  entries: Entries,
) {
  const schema = v.strictObject(entries);
  // TypeScript cannot see that the output for any such entries extends `Settings`.
  const isPlayable = (output: v.InferOutput<typeof schema>) => {
    const { ownWords, language } = output as Settings;
    return isSpeltIn(languageOf(language), ownWords.join(""));
  };
  return v.pipe(schema, v.check(isPlayable, "An own word has a letter that its language lacks"));
}
