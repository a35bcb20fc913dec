import { findRules } from "../../rules/games.ts";
import { createRandom, nextUint32 } from "../../rules/random.ts";
import type { Rules } from "../../rules/rules.ts";
import { createSetup, type Setup } from "../../rules/session.ts";
import { dayNumber } from "./calendar.ts";

/** A game's place here is part of its dailies' seeds, so new ones go at the end. */
export const DAILY_GAMES = ["rain", "hand"] as const;
export type DailyGame = typeof DAILY_GAMES[number];

/**
 * The rules and the word list that dailies use from a date on. Newer ones are added with a date in
 * the future, so that no daily ever changes its letters.
 */
const ERAS = [
  { from: "0000-01-01", edition: 1, versions: { rain: 1, hand: 1 } },
] as const;

const DAILY_STREAM = 0xda117;

export function isDailyGame(game: string): game is DailyGame {
  return DAILY_GAMES.some((daily) => daily === game);
}

/** The daily of `date`. It needs no server. Family mode changes what scores, not what is dealt. */
export function dailySetup(game: DailyGame, date: string, family = false): Setup {
  const era = ERAS.findLast(({ from }) => from <= date) ?? ERAS[0];
  const rules: Rules | undefined = findRules(game, era.versions[game]);
  if (!rules) throw new RangeError(`The rules of the daily ${game} of ${date} are missing`);
  const seed = nextUint32(createRandom(dayNumber(date), DAILY_STREAM, DAILY_GAMES.indexOf(game)));
  return { ...createSetup(rules, seed, { family }), edition: era.edition };
}
