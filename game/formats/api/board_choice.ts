import * as v from "valibot";
import { GAME_IDS } from "../../rules/games.ts";
import { DIFFICULTIES } from "../../rules/settings.ts";
import { DATE } from "./archive.ts";
import { utcDate, weekOf } from "./calendar.ts";
import { type BoardName, PERIODS } from "./scores.ts";

/** How a query or a command line names a board. */
export const BOARD_CHOICE = v.object({
  game: v.optional(v.picklist(GAME_IDS), "rain"),
  difficulty: v.optional(v.picklist(DIFFICULTIES), "normal"),
  period: v.optional(v.picklist(PERIODS), "all"),
  date: v.optional(DATE),
});

/** Any date of a week names it. With no date, it is that of `now` in UTC. */
export function chosenBoard(choice: v.InferOutput<typeof BOARD_CHOICE>, now: number): BoardName {
  const { game, difficulty, period, date = utcDate(now) } = choice;
  const dates = { all: null, week: weekOf(date), daily: date };
  return { game, difficulty, period, date: dates[period] };
}
