import type { Tile } from "../letters.ts";
import type { Refusal } from "../lexicon.ts";
import type { ScoredWord } from "../rules.ts";
import type { Deal } from "./deal.ts";
import type { Hint } from "./hint.ts";
import type { Shortage } from "./rack.ts";
import type { Sum } from "./score.ts";
import type { HandSettings, HandSpec } from "./settings.ts";

export const COMMANDS = [
  "submit",
  "undo",
  "clear",
  "shuffle",
  "hint",
  "finish",
  "ready",
  "replay",
  "next",
  "end",
] as const;

export type Command = typeof COMMANDS[number];

/** `hand-over` hides the table until the next of two players is ready. `review` follows a hand. */
export type Phase = "hand-over" | "playing" | "review" | "over";

/** One player's go at one hand. */
export interface Attempt {
  /** Counted from 0. */
  readonly hand: number;
  readonly deal: Deal;
  readonly seat: 0 | 1;
  /** A hand played again, which adds nothing to the series. */
  readonly practice: boolean;
  hinted: boolean;
  readonly words: ScoredWord[];
}

export interface HandState {
  phase: Phase;
  /** The attempt in play, or the one just finished. */
  attempt: Attempt;
  readonly earlier: Attempt[];
  /** The tiles not yet played, in the order shown. Those of `word` are still among them. */
  rack: Tile[];
  word: Tile[];
  hint: Hint | null;
  shuffles: number;
}

export type HandEvent =
  | { readonly type: "hand-over"; readonly seat: Attempt["seat"] }
  | { readonly type: "dealt"; readonly hand: number; readonly letters: string }
  /** `length` is that of the word with this tile. */
  | { readonly type: "taken"; readonly tile: Tile; readonly length: number }
  | { readonly type: "missing"; readonly shortage: Shortage }
  | { readonly type: "put-back"; readonly tiles: readonly Tile[] }
  | { readonly type: "shuffled"; readonly letters: string }
  | {
    readonly type: "scored";
    readonly word: string;
    readonly sum: Sum;
    readonly tiles: readonly Tile[];
    /** Whether the word is on the player's own list. */
    readonly own: boolean;
    readonly total: number;
    readonly left: string;
  }
  | {
    readonly type: "refused";
    readonly word: string;
    readonly refusal: Refusal;
    readonly shortage: Shortage | undefined;
    readonly shortest: number;
  }
  | { readonly type: "hinted"; readonly hint: Hint }
  | { readonly type: "no-hint" }
  | { readonly type: "finished"; readonly total: number; readonly usedUp: boolean }
  | { readonly type: "ended" };

export interface Hand {
  spec: HandSpec;
  settings: HandSettings;
  state: HandState;
  command: Command;
  event: HandEvent;
}

/** The attempts of one seat that count towards its series, in order. */
export function firstAttempts(state: HandState, seat: Attempt["seat"] = 0): Attempt[] {
  return [...state.earlier, state.attempt]
    .filter((attempt) => attempt.seat === seat && !attempt.practice);
}

export function wordsOf(attempts: readonly Attempt[]): ScoredWord[] {
  return attempts.flatMap((attempt) => attempt.words);
}
