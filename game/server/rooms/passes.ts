/** Handing a room to another device. No link holds a host's secret, only a pass that works once. */
import { ApiError } from "../../formats/api/protocol.ts";
import { HANDOVER_MINUTES } from "../../formats/api/rooms.ts";
import { changeRoom, isHost, type Room, type RoomState } from "./room.ts";

/** How many devices, beside its maker's, can host a room. One more takes the oldest one's place. */
const MAX_HOST_KEYS = 10;

/** Makes a pass, in place of any unused one of its kind. A spare key lasts as long as the room. */
export function offerPass(room: Room, pass: string, isSpare: boolean, now: number): void {
  const until = now + HANDOVER_MINUTES * 60_000;
  changeRoom(room, isSpare ? { spareKey: pass } : { handover: { key: pass, until } });
}

/** Uses up a pass, and makes `key` a host's. Asking again after a lost answer is harmless. */
export function claim(state: RoomState, key: string, pass: string, now: number): void {
  const { room, seats } = state;
  const isHandover = room.handover?.key === pass && now < room.handover.until;
  // Private links that users saved from earlier releases hold the maker's own secret.
  const isGood = isHandover || room.spareKey === pass || room.key === pass;
  if (!isGood && isHost(state, key)) return;
  if (!isGood || seats.some((seat) => seat.key === key)) {
    const message = "This private link has been used, has expired, or is cut short.";
    throw new ApiError("not-the-host", message, { reason: "used-pass" });
  }
  if (isHandover) delete room.handover;
  if (room.spareKey === pass) delete room.spareKey;
  if (!isHost(state, key)) room.hostKeys = [...room.hostKeys ?? [], key].slice(-MAX_HOST_KEYS);
  room.revision++;
}
