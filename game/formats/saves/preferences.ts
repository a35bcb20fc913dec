import * as v from "valibot";
import { DEFAULT_LANGUAGE } from "../../rules/language.ts";
import { SHARED_SETTINGS } from "../../rules/settings.ts";
import type { SaveFormat } from "../save.ts";

const VOLUME = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

const SCHEMA = v.object({
  difficulty: SHARED_SETTINGS.difficulty,
  family: SHARED_SETTINGS.family,
  music: v.optional(VOLUME, 0.7),
  effects: v.optional(VOLUME, 0.8),
  muted: v.optional(v.boolean(), false),
  /** `null` follows the system. */
  reducedMotion: v.optional(v.nullable(v.boolean()), null),
  highContrast: v.optional(v.boolean(), false),
  largeText: v.optional(v.boolean(), false),
  lowerCase: v.optional(v.boolean(), false),
  /** Whether games that give a clue to a list's word also say it. */
  speaksWords: v.optional(v.boolean(), false),
  /** Keys by position (`KeyboardEvent.code`). The arrow keys always steer too. */
  steering: v.optional(v.object({ left: v.string(), right: v.string() }), {
    left: "KeyA",
    right: "KeyD",
  }),
  /** The name last entered on a board. */
  name: v.optional(v.string(), ""),
  /** The games whose first lesson has been given. */
  taught: v.optional(v.array(v.string()), []),
  /** The interface's language. `null` follows the browser. */
  locale: v.optional(v.nullable(v.string()), null),
  /** The language of the words. `null` follows the interface. An old save means English. */
  language: v.optional(v.nullable(v.string()), DEFAULT_LANGUAGE),
});

/** An old save has a field for its one lesson, in place of `taught`. */
const WITH_FIRST_LESSON = v.pipe(
  v.looseObject({ taughtRain: v.optional(v.boolean()) }),
  v.transform((saved) => saved.taughtRain ? { taught: ["rain"], ...saved } : saved),
);

export type Preferences = v.InferOutput<typeof SCHEMA>;

export const PREFERENCES: SaveFormat<Preferences> = {
  name: "options",
  schema: v.optional(v.pipe(WITH_FIRST_LESSON, v.any(), SCHEMA), { language: null }),
};
