import type { Tile } from "../letters.ts";
import type { ScoredWord } from "../rules.ts";
import type { Difficulty, Settings } from "../settings.ts";
import type { Entry } from "../spelling_list.ts";

export const COMMANDS = ["submit", "undo", "hint", "look", "cover", "next"] as const;

/** One version of Listen and spell. */
export interface ListenSpec {
  /** For a word that is right at once, right after a hint, or right when it comes back. */
  readonly points: { readonly first: number; readonly helped: number; readonly later: number };
  /** How many other words come before a wrong one returns. */
  readonly returnsAfter: number;
  /** How many tiles join the word's own, unless the player has the whole alphabet. */
  readonly extraTiles: Readonly<Record<Difficulty, number | "alphabet">>;
}

/** One asking of one word. */
export interface Turn {
  /** Its place among the entries. */
  readonly entry: number;
  /** The tiles that spell it. */
  readonly word: string;
  /** In the order shown. */
  readonly tiles: readonly Tile[];
  /** Whether a tile can be used again, like a key. */
  readonly isAlphabet: boolean;
  /** Whether it was asked before, and was wrong. */
  readonly isRetry: boolean;
  typed: Tile[];
  /** How many of the first letters hints have fixed in place. */
  given: number;
  /** Whether the word has been shown, which it can be once a turn. */
  looked: boolean;
}

export interface ListenState {
  /** `looking` shows the word to a player who cannot hear it. */
  phase: "spelling" | "looking" | "right" | "wrong" | "over";
  readonly entries: readonly Entry[];
  turn: Turn;
  /** How many turns came before this one. */
  turns: number;
  /** The entries still to come, next first. */
  readonly queue: { readonly entry: number; readonly isRetry: boolean }[];
  /** The words that have been right, in order. */
  readonly words: ScoredWord[];
}

export type ListenEvent =
  | { readonly type: "asked" | "looked" | "covered" | "ended" }
  | { readonly type: "taken" | "hinted"; readonly tile: Tile; readonly length: number }
  | { readonly type: "put-back"; readonly tile: Tile }
  /** From the keyboard, not from the rules. */
  | { readonly type: "no-tile"; readonly letter: string }
  | { readonly type: "scored"; readonly word: string; readonly points: number }
  | { readonly type: "misspelled"; readonly typed: string; readonly word: string };

export interface Listen {
  spec: ListenSpec;
  settings: Settings;
  state: ListenState;
  command: typeof COMMANDS[number];
  event: ListenEvent;
}

export function isUsed({ isAlphabet, typed }: Turn, tile: Tile): boolean {
  return !isAlphabet && typed.includes(tile);
}

/** The tile that typing `letter` takes. */
export function tileForLetter(turn: Turn, letter: string): Tile | undefined {
  return turn.tiles.find((tile) => tile.letter === letter && !isUsed(turn, tile));
}
