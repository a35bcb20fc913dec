import * as v from "valibot";
import { ARCADE_GAME_IDS, currentRules, findRules } from "../../rules/games.ts";
import { DEFAULT_LANGUAGE, LANGUAGE_CODE } from "../../rules/language.ts";
import { DIFFICULTIES } from "../../rules/settings.ts";
import { DATE } from "./archive.ts";
import { utcDate, weekOf } from "./calendar.ts";
import { dailyRules, isDailyGame } from "./daily.ts";
import { ApiError } from "./protocol.ts";
import { type BoardName, boardOf, PERIODS } from "./scores.ts";

/** How a query or a command line names a board. */
export const BOARD_CHOICE = v.object({
  game: v.optional(v.picklist(ARCADE_GAME_IDS), "rain"),
  difficulty: v.optional(v.picklist(DIFFICULTIES), "normal"),
  period: v.optional(v.picklist(PERIODS), "all"),
  date: v.optional(DATE),
  language: v.optional(LANGUAGE_CODE, DEFAULT_LANGUAGE),
  rulesVersion: v.optional(v.pipe(v.string(), v.digits(), v.transform(Number))),
});

/**
 * Any date of a week names it. With no date, it is that of `now` in UTC. With no version, the rules
 * are today's, or the daily's own.
 */
export function chosenBoard(choice: v.InferOutput<typeof BOARD_CHOICE>, now: number): BoardName {
  const { game, difficulty, language, rulesVersion, period, date = utcDate(now) } = choice;
  const usual = period === "daily" && isDailyGame(game)
    ? dailyRules(game, date)
    : currentRules(game);
  const rules = findRules(game, rulesVersion ?? usual.version);
  if (!rules) throw new ApiError("not-found", `The rules of ${game} have no such version.`);
  const dates = { all: null, week: weekOf(date), daily: date };
  return { ...boardOf({ rules, settings: { difficulty, language } }), period, date: dates[period] };
}
