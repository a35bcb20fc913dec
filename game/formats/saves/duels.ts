import * as v from "valibot";
import { listOf, type SaveFormat } from "../save.ts";

const DUEL_SEAT = v.object({
  code: v.string(),
  /** The secret that holds the seat. */
  token: v.string(),
  /** The match that `plays` belong to. The server may not have them all yet. */
  match: v.number(),
  plays: v.array(v.string()),
  name: v.optional(v.string()),
  /** Whether the server has yet to hear of some plays, and that the player has left. */
  isUnsent: v.optional(v.boolean()),
  isLeaving: v.optional(v.boolean()),
  /** When the seat was last used. */
  at: v.number(),
});
export type DuelSeat = v.InferOutput<typeof DUEL_SEAT>;

/** This device's seats in duels, newest first. */
export const DUEL_SEATS: SaveFormat<DuelSeat[]> = listOf("duels", DUEL_SEAT);
