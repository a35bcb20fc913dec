/** What the shared boards and the dailies keep on the player's device. */
import * as v from "valibot";
import { DEFAULT_LANGUAGE } from "../../rules/language.ts";
import type { SaveFormat } from "../save.ts";

function listOf<T>(name: string, item: v.GenericSchema<unknown, T>): SaveFormat<T[]> {
  return { name, schema: v.optional(v.array(item), []) };
}

const HELD_TICKET = v.object({ seed: v.number(), ticket: v.string(), fetchedAt: v.number() });
export type HeldTicket = v.InferOutput<typeof HELD_TICKET>;

/** Seeds fetched ahead, newest first. */
export const TICKETS: SaveFormat<HeldTicket[]> = listOf("seeds", HELD_TICKET);

const NAMED_RUN = { name: v.string(), replay: v.string() };

const UNSENT_RUN = v.object({
  submission: v.union([
    v.object({ ...NAMED_RUN, ticket: v.string() }),
    v.object({ ...NAMED_RUN, daily: v.string() }),
  ]),
  /** The server refused the name while the player was elsewhere. */
  needsName: v.boolean(),
});
export type UnsentRun = v.InferOutput<typeof UNSENT_RUN>;

/** Where release 1 kept its unsent runs. The page moves what it finds here into `RUNS`. */
export const OUTBOX: SaveFormat<UnsentRun[]> = listOf("outbox", UNSENT_RUN);

const OWN_ENTRY = v.object({
  id: v.string(),
  game: v.string(),
  difficulty: v.string(),
  /** Left out, they are English and 1. */
  language: v.optional(v.string()),
  rulesVersion: v.optional(v.number()),
  daily: v.nullable(v.string()),
  score: v.number(),
  at: v.number(),
  pass: v.optional(v.string()),
});
export type OwnEntry = v.InferOutput<typeof OWN_ENTRY>;

/** The entries on the shared boards that came from this device. */
export const OWN_ENTRIES: SaveFormat<OwnEntry[]> = listOf("entries", OWN_ENTRY);

const DAILY_ATTEMPT = v.object({
  date: v.string(),
  game: v.string(),
  /** Left out, it is English. */
  language: v.optional(v.string()),
  /** Release 1 kept the run here. The page moves it into `RUNS`, and leaves this empty. */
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
