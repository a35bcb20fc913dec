import { findRules } from "../../rules/games.ts";
import { DEFAULT_LANGUAGE } from "../../rules/language.ts";
import { createRandom, nextUint32 } from "../../rules/random.ts";
import type { Rules } from "../../rules/rules.ts";
import { createSetup, type Setup } from "../../rules/session.ts";
import { dayNumber } from "./calendar.ts";

/** A game's place here is part of its dailies' seeds, so new ones go at the end. */
export const DAILY_GAMES = ["rain", "hand", "storm"] as const;
export type DailyGame = typeof DAILY_GAMES[number];

/** In the order that screens offer them. Hand leads, as it suits a phone and five minutes. */
export const TODAYS_GAMES = ["hand", "rain", "storm"] as const satisfies readonly DailyGame[];

/** One daily. Each language has its own. */
export interface Daily {
  readonly game: DailyGame;
  readonly date: string;
  readonly language: string;
}

interface Era {
  readonly from: string;
  /** By language. */
  readonly editions: Readonly<Partial<Record<string, number>>>;
  readonly versions: Readonly<Partial<Record<DailyGame, number>>>;
}

/**
 * The editions and the rules that dailies change to on a date, oldest first. Each begins at 1. A
 * change is added with a date in the future, so that no daily ever changes its letters.
 */
const ERAS: readonly Era[] = [
  { from: "2027-01-16", editions: { de: 2, en: 3, es: 2, fr: 2 }, versions: {} },
];

const DAILY_STREAM = 0xda117;

export function isDailyGame(game: string): game is DailyGame {
  return DAILY_GAMES.some((daily) => daily === game);
}

export function dailyRules(game: DailyGame, date: string): Rules {
  const rules = findRules(game, inForce(date, ({ versions }) => versions[game]));
  if (!rules) throw new RangeError(`The rules of the daily ${game} of ${date} are missing`);
  return rules;
}

/** The daily of `date`. It needs no server. Family mode changes what scores, not what is dealt. */
export function dailySetup(
  game: DailyGame,
  date: string,
  family = false,
  language: string = DEFAULT_LANGUAGE,
): Setup {
  const seed = nextUint32(createRandom(dayNumber(date), DAILY_STREAM, DAILY_GAMES.indexOf(game)));
  const edition = inForce(date, ({ editions }) => editions[language]);
  return { ...createSetup(dailyRules(game, date), seed, { family, language }), edition };
}

/** The latest number that an era had set by `date`. */
function inForce(date: string, numberIn: (era: Era) => number | undefined): number {
  return ERAS.filter(({ from }) => from <= date).map(numberIn).findLast(Boolean) ?? 1;
}
