import { ROOM_LIFE_MS } from "../../../formats/api/rooms.ts";
import { ROOM_SEATS, type RoomSeat } from "../../../formats/saves/rooms.ts";
import { Stored } from "../../platform/stored.ts";

const seats = new Stored(ROOM_SEATS);

/** Pupils can keep a room alive long after its host last looked, and the seat is the only key. */
const HOST_LIFE_MS = 3 * ROOM_LIFE_MS;

export function isHost({ name }: RoomSeat): boolean {
  return name === null;
}

/** This device's seats in rooms that may still be there, newest first. */
export function heldSeats(): RoomSeat[] {
  return seats.value.filter(isRecent);
}

export function heldSeat(token: unknown): RoomSeat | undefined {
  return seats.value.find((seat) => seat.token === token);
}

export function keepSeat(seat: RoomSeat): void {
  seats.update((all) => [{ ...seat, at: Date.now() }, ...without(all, seat)]);
}

export function forgetSeat(seat: RoomSeat): void {
  seats.update((all) => without(all, seat));
}

function without(all: readonly RoomSeat[], { token }: RoomSeat): RoomSeat[] {
  return all.filter((seat) => seat.token !== token && isRecent(seat));
}

function isRecent(seat: RoomSeat): boolean {
  return Date.now() - seat.at < (isHost(seat) ? HOST_LIFE_MS : ROOM_LIFE_MS);
}
