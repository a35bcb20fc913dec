/** The messages of a duel. */
import type { Difficulty } from "../../rules/settings.ts";
import { DAY_MS } from "./calendar.ts";

export const MAX_DUEL_HANDS = 10;

/** A player who is not heard from for this long, while the other waits, forfeits. */
export const FORFEIT_SECONDS = 90;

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
  /** Left out for English, as the first release refuses terms that it does not know. */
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

/** What a page that does not say is taken to have. */
export const FIRST_VERSIONS: Versions = { rulesVersion: 1, edition: 1 };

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
  /** The match has not begun for this player, who cannot forfeit it. */
  readonly waiting: boolean;
}

export interface Result {
  readonly winner: "you" | "rival" | null;
  readonly by: "score" | "forfeit";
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
  /** While the rival is out of touch: the seconds until they forfeit. */
  readonly forfeitIn: number | null;
  /** Once you have finished and the rival has not: the seconds until you may end the match. */
  readonly endIn: number | null;
  readonly result: Result | null;
}
