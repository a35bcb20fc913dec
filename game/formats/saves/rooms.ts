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
  /** What the room is for, once the server has said: see `ROOM_USES`. */
  use: v.optional(v.string()),
  /** At a party or a table, a host is a player too. This is the host's secret. */
  hostToken: v.optional(v.string()),
  /** The tick of a live round at which the player's run began, if they came late. */
  lateStart: v.optional(v.object({ round: v.number(), ticks: v.number() })),
  /** At a table: the language of its dailies, and recent ones. Each has its replay until it is sent. */
  language: v.optional(v.string()),
  dailies: v.optional(v.array(v.object({ round: v.number(), replay: v.optional(v.string()) }))),
  /** When the seat was last used. */
  at: v.number(),
});
export type RoomSeat = v.InferOutput<typeof ROOM_SEAT>;

/** The rooms that this device has made or joined, newest first. */
export const ROOM_SEATS: SaveFormat<RoomSeat[]> = listOf("rooms", ROOM_SEAT);
