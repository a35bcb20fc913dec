/** The messages of a party and of a family's table, where players see each other's words. */
import type { ScoredWord } from "../../rules/rules.ts";
import { addDays, dayNumber } from "./calendar.ts";
import { DAILY_GAMES, type DailyGame } from "./daily.ts";
import type { RoomTerms } from "./rooms.ts";

export interface RevealedWord extends ScoredWord {
  /** Nobody else in the round found it. */
  readonly isUnique: boolean;
}

export interface RevealedRun {
  readonly id: number;
  readonly name: string;
  readonly score: number;
  /** In a party, the points of the unique words once more. */
  readonly bonus: number;
  /** In the order played. */
  readonly words: readonly RevealedWord[];
}

/** What everyone made of one round, best first. */
export interface Reveal {
  readonly round: number;
  readonly terms: RoomTerms;
  readonly runs: readonly RevealedRun[];
}

export interface MatchRow {
  readonly id: number;
  readonly name: string;
  /** Equal totals share a place. */
  readonly place: number;
  /** Scores and bonuses. */
  readonly total: number;
  readonly bestWord: ScoredWord | null;
}

/** A party's match, as far as its rounds are over. */
export interface Match {
  readonly rounds: readonly Reveal[];
  readonly rows: readonly MatchRow[];
}

/** A table takes a daily for this many days after its date. */
export const TABLE_GRACE_DAYS = 14;

/** Leaves room for more daily games, as a round's number never changes. */
const ROUNDS_A_DAY = 8;

/** The number of a table's round. */
export function dailyRound(game: DailyGame, date: string): number {
  return dayNumber(date) * ROUNDS_A_DAY + DAILY_GAMES.indexOf(game);
}

export function dailyOfRound(round: number): { game: DailyGame; date: string } | undefined {
  const game = DAILY_GAMES[round % ROUNDS_A_DAY];
  return game && { game, date: addDays("1970-01-01", Math.floor(round / ROUNDS_A_DAY)) };
}

/** One week of a table, from its Monday. */
export interface TableWeek {
  readonly week: string;
  /** Best first. */
  readonly members: readonly {
    readonly id: number;
    readonly name: string;
    /** The sum of the scores that you may see. */
    readonly total: number;
    /** By round, for each that they have played: `null` until you have too, or its day is over. */
    readonly scores: Readonly<Record<number, number | null>>;
  }[];
}
