/** What the device remembers of the dailies. */
import * as v from "valibot";
import { DEFAULT_LANGUAGE } from "../../rules/language.ts";
import { listOf, type SaveFormat } from "../save.ts";

const DAILY_ATTEMPT = v.object({
  date: v.string(),
  game: v.string(),
  /** Defaults to English. */
  language: v.optional(v.string()),
  /** Empty, except in an old save. The page turns such a run into a record. */
  replay: v.string(),
  /** A mark, from 0 to 3, for each level or hand. */
  result: v.nullable(v.object({ score: v.number(), marks: v.array(v.number()) })),
  /** The attempt ended without a point, so it adds nothing to a streak. */
  isBlank: v.optional(v.boolean()),
});

export type DailyAttempt = v.InferOutput<typeof DAILY_ATTEMPT>;

/** Names a daily, and the record of its first attempt: so no two tabs can each have one. */
export function dailyId(daily: Pick<DailyAttempt, "game" | "date" | "language">): string {
  return `daily ${daily.game} ${daily.date} ${daily.language ?? DEFAULT_LANGUAGE}`;
}

/** The first attempt at each daily. */
export const DAILIES: SaveFormat<DailyAttempt[]> = listOf("dailies", DAILY_ATTEMPT);
