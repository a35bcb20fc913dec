import { ROOM_LIFE_MS } from "../../../formats/api/rooms.ts";
import { ROOM_SEATS, type RoomSeat } from "../../../formats/saves/rooms.ts";
import { seatStore } from "../../platform/network/seat.ts";

/** Pupils can keep a room alive long after its host last looked, and the seat is the only key. */
const HOST_LIFE_MS = 3 * ROOM_LIFE_MS;

export const { heldSeats, heldSeat, keepSeat, forgetSeat } = seatStore(
  ROOM_SEATS,
  (seat) => isHost(seat) ? HOST_LIFE_MS : ROOM_LIFE_MS,
);

export function isHost({ name }: RoomSeat): boolean {
  return name === null;
}
