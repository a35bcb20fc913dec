/** The messages of the shared boards. */
import { type GameId, gameIdOf } from "../../rules/games.ts";
import { DEFAULT_LANGUAGE } from "../../rules/language.ts";
import { type Rules, type ScoredWord, TICKS_PER_SECOND } from "../../rules/rules.ts";
import type { Recording } from "../../rules/session.ts";
import type { Difficulty, Settings } from "../../rules/settings.ts";
import { DAY_MS, lastMoment } from "./calendar.ts";

/** A board has this many places. */
export const LAST_PLACE = 1000;

/** How long after its seed was issued a run can be entered. */
export const TICKET_LIFE_MS = 60 * DAY_MS;

/** How long after its date has ended everywhere a daily can be entered. */
export const DAILY_GRACE_MS = 7 * DAY_MS;

/** The last moment at which the daily of `date` is taken, whenever it was finished or named. */
export function dailyDeadline(date: string): number {
  return lastMoment(date) + DAILY_GRACE_MS;
}

/** No person acts faster. It bounds a turn-based run, in which no ticks need pass. */
const SHORTEST_MOVE_MS = 20;

/** A device's clock may run this much faster than the server's. */
const CLOCK_DRIFT = 0.01;

/** How many milliseconds must lie between a seed's issue and the entry of this run. */
export function leastPlayingTime({ ticks, moves }: Recording): number {
  const time = Math.max(ticks * 1000 / TICKS_PER_SECOND, moves.length * SHORTEST_MOVE_MS);
  return time * (1 - CLOCK_DRIFT);
}

export const PERIODS = ["all", "week", "daily"] as const;
export type Period = typeof PERIODS[number];

/** A seed for one ranked run of any game, and the server's proof that it issued it. */
export interface Ticket {
  readonly seed: number;
  readonly ticket: string;
}

/** A run's right to be ranked: its ticket, or the date whose daily it is. */
export type Claim = { readonly ticket: string } | { readonly daily: string };

export type Submission = Claim & {
  readonly name: string;
  readonly replay: string;
  /** When the run ended on its device. It tells apart two people who made the very same moves. */
  readonly endedAt?: number;
};

/** Only runs that agree in all of these share a board. An edition of the words makes no new board. */
export interface RunKind {
  readonly game: GameId;
  readonly difficulty: Difficulty;
  /** Defaults to 1. */
  readonly rulesVersion?: number;
  /** Defaults to English. */
  readonly language?: string;
}

export function boardOf(
  { rules, settings }: { rules: Rules; settings: Pick<Settings, "difficulty" | "language"> },
): RunKind {
  // A game that has no use for a list of words has no words, and plays the same in any language.
  const hasLanguage = rules.takesOwnWords && settings.language !== DEFAULT_LANGUAGE;
  return {
    game: gameIdOf(rules),
    difficulty: settings.difficulty,
    ...rules.version > 1 && { rulesVersion: rules.version },
    ...hasLanguage && { language: settings.language },
  };
}

export interface BoardEntry extends RunKind {
  readonly id: string;
  /** The date whose daily this was. A daily stands on that date's board and no other. */
  readonly daily: string | null;
  readonly name: string;
  readonly score: number;
  /** Never a rude word. It is `null` too while a daily's words are hidden. */
  readonly bestWord: ScoredWord | null;
  /** When the server took it, in milliseconds since 1970. */
  readonly at: number;
}

export interface Receipt {
  readonly entry: BoardEntry;
  /** The entry's place on each of its boards; `null` below `LAST_PLACE`. */
  readonly places: Partial<Record<Period, number | null>>;
  /** For a daily: shows its words and replays before the day is over. */
  readonly pass?: string;
}

export interface BoardName extends RunKind {
  readonly period: Period;
  /** A daily's date, or a week's Monday. All time has none. */
  readonly date: string | null;
}

export interface BoardPage {
  readonly board: BoardName;
  /** The leaders, best first. */
  readonly entries: readonly BoardEntry[];
  /** Whether best words and replays are kept back, because this daily is still being played. */
  readonly hidden: boolean;
  /** The entry that was asked after, if it is on this board. */
  readonly mine?: { readonly entry: BoardEntry; readonly place: number | null };
}
