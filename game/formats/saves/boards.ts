/** What the device keeps for the shared boards. */
import * as v from "valibot";
import { listOf, type SaveFormat } from "../save.ts";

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
type UnsentRun = v.InferOutput<typeof UNSENT_RUN>;

/** An old save of unsent runs, which is only read: the page turns them into records. */
export const OUTBOX: SaveFormat<UnsentRun[]> = listOf("outbox", UNSENT_RUN);

const OWN_ENTRY = v.object({
  id: v.string(),
  game: v.string(),
  difficulty: v.string(),
  /** These default to English and 1. */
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
