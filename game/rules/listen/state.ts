import * as v from "valibot";
import type { Tile } from "../letters.ts";
import type { ScoredWord } from "../rules.ts";
import { type Difficulty, settingsSchema, SHARED_SETTINGS } from "../settings.ts";
import { type Entry, MAX_ENTRIES } from "../spelling_list.ts";
import type { Marking } from "../written.ts";

export const ACTIVITIES = ["learn", "practise", "test"] as const;
export type Activity = typeof ACTIVITIES[number];

export const LISTEN_SETTINGS = settingsSchema({
  ...SHARED_SETTINGS,
  activity: v.optional(v.picklist(ACTIVITIES), "practise"),
  /** Every word comes with its tiles. It is a help, and the report names it. */
  tiles: v.optional(v.boolean(), false),
  /** A teacher says the words, so the device is silent and they come in the list's order. */
  dictated: v.optional(v.boolean(), false),
  /** Only this many of the list's first words are asked. */
  wordLimit: v.optional(
    v.nullable(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_ENTRIES))),
    null,
  ),
  /** If there are any, only the entries at these places are asked. */
  only: v.optional(v.pipe(v.array(v.number()), v.maxLength(MAX_ENTRIES)), () => []),
  ignoreAccents: v.optional(v.boolean(), false),
  ignoreCapitals: v.optional(v.boolean(), false),
});

export type ListenSettings = v.InferOutput<typeof LISTEN_SETTINGS>;

/** Any other action is a character's code point, or in version 1 a tile's id. */
export const COMMANDS = [
  "submit",
  "undo",
  "hint",
  "look",
  "cover",
  "next",
  "tiles",
  "pass",
] as const;

/** One version of Listen and spell. */
export interface ListenSpec {
  /** In Practise: for a word that is right at once, right with help, or right when it comes back. */
  readonly points: { readonly first: number; readonly helped: number; readonly later: number };
  /** How many other words come before a wrong one returns. */
  readonly returnsAfter: number;
  /**
   * Version 1 asks for a word's plain letters, from dealt tiles. This many join the word's own,
   * unless the player has the whole alphabet.
   */
  readonly extraTiles?: Readonly<Record<Difficulty, number | "alphabet">>;
}

/** One asking of one word. */
export interface Turn {
  /** Its place among the entries. */
  readonly entry: number;
  /** The right answer: the written form, or in version 1 its letters. */
  readonly word: string;
  /** Version 1's, in the order shown. */
  readonly tiles: readonly Tile[];
  /** Whether any letter can be typed, and any number of times. */
  readonly isAlphabet: boolean;
  /** Whether it was asked before, and was wrong. */
  readonly isRetry: boolean;
  /** A character each, exactly as they came. */
  typed: Tile[];
  /** How many letters stood after the last hint, or 0 if there was none. */
  given: number;
  looked: boolean;
  /** Whether the word's tiles were given as a help. */
  hasTiles: boolean;
}

export interface ListenState {
  /** `looking` shows the word. A test goes from one `spelling` straight to the next. */
  phase: "spelling" | "looking" | "right" | "wrong" | "over";
  readonly entries: readonly Entry[];
  readonly marking: Marking;
  /** The same, with nothing that a teacher has relaxed. */
  readonly strictMarking: Marking;
  turn: Turn;
  /** How many turns came before this one. */
  turns: number;
  /** How many entries the run asks. */
  readonly total: number;
  /** How many entries have had a first answer, or been passed. */
  answered: number;
  /** The entries still to come, next first. */
  readonly queue: { readonly entry: number; readonly isRetry: boolean }[];
  /** The words that have been right, in order. */
  readonly words: ScoredWord[];
}

export type ListenEvent =
  | { readonly type: "asked" | "looked" | "covered" | "tiles" | "passed" | "ended" }
  | { readonly type: "taken" | "hinted"; readonly tile: Tile; readonly length: number }
  | { readonly type: "put-back"; readonly tile: Tile }
  /** From the keyboard, not from the rules. */
  | { readonly type: "no-tile"; readonly letter: string }
  | { readonly type: "scored"; readonly word: string; readonly points: number } & Verdict
  | { readonly type: "misspelled"; readonly word: string } & Verdict
  /** In a test. Nothing that the player sees or hears may give its verdict away. */
  | { readonly type: "answered" } & Verdict;

export interface Verdict {
  readonly typed: string;
  readonly accepted: boolean;
  readonly relaxed: boolean;
}

export interface Listen {
  spec: ListenSpec;
  settings: ListenSettings;
  state: ListenState;
  command: typeof COMMANDS[number];
  event: ListenEvent;
}

export function isUsed({ isAlphabet, typed }: Turn, tile: Tile): boolean {
  return !isAlphabet && typed.includes(tile);
}

/** Controls, halves of a surrogate pair, and what would turn the text around it backwards. */
const UNWRITABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]/u;
const MAX_CODE_POINT = 0x10_ffff;

/** The tile that the action `id` names. */
export function tileWithId({ tiles }: Turn, id: number): Tile | undefined {
  if (tiles.length > 0) return tiles.find((tile) => tile.id === id);
  if (!Number.isInteger(id) || id < 0 || id > MAX_CODE_POINT) return undefined;
  const letter = String.fromCodePoint(id);
  return UNWRITABLE.test(letter) ? undefined : { id, letter };
}

/** The tile that typing the character `letter` takes. */
export function tileForLetter(turn: Turn, letter: string): Tile | undefined {
  if (turn.tiles.length === 0) return tileWithId(turn, letter.codePointAt(0) ?? -1);
  return turn.tiles.find((tile) => tile.letter === letter && !isUsed(turn, tile));
}
