/** The messages of a duel. */
import type { Difficulty } from "../../rules/settings.ts";
import { DAY_MS } from "./calendar.ts";

export const MAX_DUEL_HANDS = 10;

/** A player who has finished may end the match once the rival has made no play for this long. */
export const STALL_SECONDS = 120;

/** A duel that nobody has visited for this long is gone. */
export const DUEL_LIFE_MS = DAY_MS;

/** The play that finishes a hand with letters left. Any other play is a word. */
export const FINISH = ".";

export interface Terms {
  readonly difficulty: Difficulty;
  readonly hands: number;
  readonly family: boolean;
  /** Left out for English, the default. */
  readonly language?: string;
}

/** All that decides a match's letters, beside its terms. */
export interface Dealing {
  readonly seed: number;
  readonly rulesVersion: number;
  readonly edition: number;
}

/** The newest rules and word lists that a page has. */
export type Versions = Omit<Dealing, "seed">;

/** What anyone who has the code may know. */
export interface Invitation {
  readonly code: string;
  readonly host: string;
  readonly terms: Terms;
}

/** How far a player has come, with no word in it. */
export interface Progress {
  /** How many hands are finished. */
  readonly finished: number;
  readonly score: number;
  /** In the hand being played. */
  readonly words: number;
  readonly lettersUsed: number;
}

export interface SideView {
  readonly name: string;
  readonly progress: Progress;
  /** Your own plays, all of them; a rival's, for the hands that both have finished. */
  readonly plays: readonly string[];
  /** Matches won in this duel. */
  readonly wins: number;
  readonly wantsRematch: boolean;
  readonly left: boolean;
  /** The match has not begun for this player, so leaving it is no forfeit. */
  readonly waiting: boolean;
}

export interface Result {
  readonly winner: "you" | "rival" | null;
  /**
   * `score`: both finished. `forfeit`: the loser left. `ended`: the one who had finished stopped
   * waiting, and the other's plays still count if they arrive.
   */
  readonly by: "score" | "forfeit" | "ended";
}

/** A duel as one of its players may see it. */
export interface DuelView {
  readonly code: string;
  /** Rises with every change. */
  readonly revision: number;
  /** Counted from 1. A rematch is the next match of the same duel. */
  readonly match: number;
  readonly terms: Terms;
  /** Kept back until both players are there, so that the host has no head start. */
  readonly dealing: Dealing | null;
  readonly you: SideView;
  readonly rival: SideView | null;
  /** Once you have finished and the rival has not: the seconds until you may end the match. */
  readonly endIn: number | null;
  readonly result: Result | null;
}

/** Whether plays still count in a match. */
export function takesPlays({ result }: { readonly result: Pick<Result, "by"> | null }): boolean {
  return result === null || result.by === "ended";
}
