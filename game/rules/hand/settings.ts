import * as v from "valibot";
import { isSpeltIn, languageOf } from "../language.ts";
import { LONGEST_WORD, SHORTEST_WORD } from "../letters.ts";
import { type Difficulty, settingsSchema, SHARED_SETTINGS } from "../settings.ts";

export const MIN_HAND_SIZE = 3;
export const MAX_HAND_SIZE = LONGEST_WORD;
/** A ranked run has this many hands. As the default of `hands`, it never changes. */
export const RANKED_HANDS = 5;
export const MAX_HANDS = 50;
/** In UTF-16 units, as a text field counts them. */
export const MAX_NAME_LENGTH = 16;

/** The computer's strengths, weakest first. */
export const STRENGTHS = ["beginner", "skilled", "master"] as const;
export type Strength = typeof STRENGTHS[number];

/** The one for new matches. From 2, the skilled computer can overlook a small hand's best word. */
export const COMPUTER_VERSION = 2;

/** A `friend` takes a second seat at the same screen. */
const OPPONENTS = ["none", "friend", ...STRENGTHS] as const;

/** How many letters are dealt, and the shortest word that scores. */
export interface Shape {
  readonly size: number;
  readonly shortest: number;
}

/** One version of Hand. */
export interface HandSpec {
  readonly version: number;
  readonly shapes: Readonly<Record<Difficulty, Shape>>;
  /** For a word that uses the whole hand, as it was dealt. */
  readonly fullHandBonus: number;
}

export const HAND_1: HandSpec = {
  version: 1,
  shapes: {
    easy: { size: 5, shortest: SHORTEST_WORD },
    normal: { size: 7, shortest: SHORTEST_WORD },
    hard: { size: 10, shortest: 4 },
  },
  fullHandBonus: 50,
};

function between(low: number, high: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));
}

const CUSTOM = v.pipe(
  v.strictObject({
    size: between(MIN_HAND_SIZE, MAX_HAND_SIZE),
    shortest: between(SHORTEST_WORD, LONGEST_WORD),
  }),
  v.check(({ size, shortest }) => shortest <= size, "The shortest word must fit in the hand"),
);

const LETTERS = v.pipe(
  v.string(),
  v.minLength(MIN_HAND_SIZE),
  v.maxLength(MAX_HAND_SIZE),
);

const NAME = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

export const HAND_SETTINGS = v.pipe(
  settingsSchema({
    ...SHARED_SETTINGS,
    /** Replaces the difficulty's shape. */
    custom: v.optional(v.nullable(CUSTOM), null),
    /** The first hand, as someone set it. Later hands are dealt. */
    letters: v.optional(v.nullable(LETTERS), null),
    hands: v.optional(between(1, MAX_HANDS), RANKED_HANDS),
    opponent: v.optional(v.picklist(OPPONENTS), "none"),
    /** Which computer plays. A replay does not hold its words, so old matches keep the first. */
    computerVersion: v.optional(between(1, COMPUTER_VERSION), 1),
    /** The two players' names, in seat order. */
    names: v.optional(v.pipe(v.array(NAME), v.maxLength(2)), () => []),
    hints: v.optional(v.boolean(), true),
  }),
  v.check(
    ({ language, letters }) => isSpeltIn(languageOf(language), letters ?? ""),
    "The hand has a letter that its language lacks",
  ),
);

export type HandSettings = v.InferOutput<typeof HAND_SETTINGS>;

export function allowsRanking(settings: HandSettings): boolean {
  return settings.hands === RANKED_HANDS && settings.opponent === "none" &&
    settings.hints && settings.custom === null && settings.letters === null &&
    settings.ownWords.length === 0;
}
