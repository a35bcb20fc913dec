import * as v from "valibot";
import { listOf, type SaveFormat } from "../save.ts";

const ROOM_SEAT = v.object({
  code: v.string(),
  /** The secret that holds the seat. */
  token: v.string(),
  /** A player's nickname. The host has none. */
  name: v.nullable(v.string()),
  /** The name of the room's list or game, to tell it from others by. */
  title: v.string(),
  /**
   * What a player must type to come back to the seat, so that others at the device cannot. It is
   * `null` if the player has said that the device is theirs alone.
   */
  pin: v.optional(v.nullable(v.string())),
  /** The server has not yet been heard to give the seat. */
  isPending: v.optional(v.boolean()),
  /** When the seat was last used. */
  at: v.number(),
});
export type RoomSeat = v.InferOutput<typeof ROOM_SEAT>;

/** The rooms that this device has made or joined, newest first. */
export const ROOM_SEATS: SaveFormat<RoomSeat[]> = listOf("rooms", ROOM_SEAT);
