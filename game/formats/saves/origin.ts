/** Where a run came from, which decides where its result goes. */
import * as v from "valibot";

const ORIGIN = v.variant("kind", [
  /** A seed of the device's own, as the server had given none. */
  v.object({ kind: v.literal("device") }),
  /** A seed from the server. Its ticket lets the run on to the shared boards. */
  v.object({
    kind: v.literal("server"),
    ticket: v.string(),
    fetchedAt: v.optional(v.number(), 0),
  }),
  v.object({ kind: v.literal("link") }),
  /** The answer to another run, whose replay is raced as a ghost. */
  v.object({ kind: v.literal("challenge"), replay: v.string() }),
  /** The first attempt at a daily. */
  v.object({ kind: v.literal("daily"), date: v.string() }),
  /** Any other run on a daily's letters. */
  v.object({ kind: v.literal("practice"), date: v.string() }),
  v.object({
    kind: v.literal("room"),
    code: v.string(),
    token: v.string(),
    round: v.number(),
    /** In a class: which try at the round it is, and the supports that it began with. */
    attempt: v.optional(v.number()),
    supports: v.optional(v.object({
      words: v.optional(v.number()),
      tiles: v.optional(v.boolean()),
      moreTime: v.optional(v.boolean()),
    })),
    /** Others use the device too, so the run must show nowhere but in its seat. */
    isPrivate: v.optional(v.boolean()),
  }),
]);

/** A run of an `unknown` kind comes from a later release, and is kept for it. */
export type Origin = v.InferOutput<typeof ORIGIN> | { kind: "unknown" };
export type RoomOrigin = Extract<Origin, { kind: "room" }>;

/** A save takes any origin, and writes it back whole. Read one with `parseOrigin`. */
export const SAVED_ORIGIN = v.looseObject({ kind: v.string() });
export type SavedOrigin = v.InferOutput<typeof SAVED_ORIGIN>;

export function parseOrigin(saved: SavedOrigin): Origin {
  const result = v.safeParse(ORIGIN, saved);
  return result.success ? result.output : { kind: "unknown" };
}
