import type { Refusal } from "../lexicon.ts";
import { type ScoredWord, TICKS_PER_SECOND, totalPoints } from "../rules.ts";
import type { Sky } from "./dealer.ts";
import type { Drop } from "./drops.ts";
import type { LevelPlan, RainSettings } from "./levels.ts";
import { BATCH_TICKS, type RainSpec, type StormTuning } from "./spec.ts";

export interface PlayedWord extends ScoredWord {
  /** The level's clock when it was submitted. */
  readonly at: number;
  readonly tiles: readonly number[];
}

/** One playing of one level. */
export interface Round {
  readonly plan: LevelPlan;
  /** How often this level had been played before in the run. */
  readonly attempt: number;
  readonly sky: Sky;
  readonly words: PlayedWord[];
}

/** The river of a storm, and the player's streak against it. */
export interface Flood {
  readonly tuning: StormTuning;
  /** From 0 to `FLOOD_LINE`. */
  water: number;
  multiplier: number;
  /** Both on the level's clock. */
  lastWordAt: number;
  frozenUntil: number;
}

export interface RainState {
  /** `calm` is `playing` with no clock. */
  phase: "opening" | "playing" | "calm" | "scoreboard" | "over";
  /** Ticks since the first batch of this round; negative during the opening. */
  clock: number;
  round: Round;
  /** The rounds that have ended, in the order played. */
  readonly finished: Round[];
  /** How many of the sky's drops have appeared. */
  released: number;
  /** The tiles that can be taken: lowest first, then leftmost. */
  falling: Drop[];
  word: Drop[];
  flood: Flood | null;
}

export type RainEvent =
  | { readonly type: "level-opened"; readonly level: number; readonly target: number }
  | { readonly type: "countdown"; readonly seconds: number }
  | { readonly type: "level-started" }
  | {
    readonly type: "sky-moved";
    readonly letters: string;
    /** The same, with what is special about them. */
    readonly tiles: readonly Drop[];
    readonly batchesLeft: number;
    readonly waterPercent?: number;
  }
  | { readonly type: "taken"; readonly tile: Drop; readonly word: string }
  | { readonly type: "put-back"; readonly tile: Drop }
  | { readonly type: "sank"; readonly tile: Drop }
  | { readonly type: "no-tile"; readonly letter: string }
  | { readonly type: "word-full"; readonly of: "letters" | "blanks" }
  | {
    readonly type: "scored";
    readonly word: string;
    readonly points: number;
    readonly tiles: readonly Drop[];
    readonly score: number;
  }
  | {
    readonly type: "refused";
    readonly word: string;
    readonly refusal: Refusal;
    readonly shortest: number;
    /** The tiles that were lost: none when the word can be corrected. */
    readonly lost: readonly Drop[];
  }
  | { readonly type: "weather"; readonly batch: number; readonly percent: number }
  | { readonly type: "water-high"; readonly percent: number }
  | { readonly type: "ebbed"; readonly length: number; readonly percent: number }
  | { readonly type: "multiplier"; readonly multiplier: number }
  | { readonly type: "frozen" }
  | { readonly type: "target-met" }
  | { readonly type: "time-low"; readonly seconds: number }
  | { readonly type: "level-ended"; readonly passed: boolean; readonly score: number }
  | { readonly type: "run-ended"; readonly won: boolean };

export const RAIN_COMMANDS = ["submit", "undo", "advance", "continue", "again"] as const;

export interface Rain {
  spec: RainSpec;
  settings: RainSettings;
  state: RainState;
  command: typeof RAIN_COMMANDS[number];
  event: RainEvent;
}

export function roundScore(round: Round): number {
  return totalPoints(round.words);
}

/** The round that counts for each level so far: its best, or the first of equals. */
export function countedRounds({ finished, round }: RainState): Round[] {
  const best: Round[] = [];
  for (const played of [...finished, round]) {
    const rival = best[played.plan.level - 1];
    if (!rival || roundScore(played) > roundScore(rival)) best[played.plan.level - 1] = played;
  }
  return best;
}

/**
 * Whether the present level has met its target, in this round or an earlier one. No storm is
 * passed.
 */
export function isLevelPassed(state: RainState): boolean {
  const counted = countedRounds(state).at(-1) ?? state.round;
  return !state.flood && roundScore(counted) >= counted.plan.target;
}

/** How often a level has been played again in this run. */
export function timesPlayedAgain(state: RainState): number {
  return new Set([...state.finished, state.round]).size - state.round.plan.level;
}

export function secondsLeft({ round, clock }: RainState): number {
  return Math.ceil((round.plan.ticks - Math.max(0, clock)) / TICKS_PER_SECOND);
}

/** In Calm, how often the sky can still be moved; the last move ends the level. */
export function batchesLeft({ round, clock }: RainState): number {
  return Math.ceil((round.plan.ticks - clock) / BATCH_TICKS);
}

/** The tile that a key takes: the lowest with that letter, the leftmost on a tie. */
export function tileForLetter({ falling }: RainState, letter: string): Drop | undefined {
  return falling.find((tile) => tile.letter === letter);
}
