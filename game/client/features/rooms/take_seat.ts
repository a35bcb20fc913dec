import type { RoomInvitation, RoomView } from "../../../formats/api/rooms.ts";
import type { RoomSeat } from "../../../formats/saves/rooms.ts";
import { call, isFinal } from "../../platform/http.ts";
import { newToken } from "../../platform/seat.ts";
import { forgetSeat, heldSeats, keepSeat } from "./seats.ts";
import { roomTitle } from "./wording.ts";

/** Joins a room as a new player. Throws an error that says why it could not. */
export async function takeSeat(
  { code, terms }: RoomInvitation,
  name: string,
): Promise<{ seat: RoomSeat; view: RoomView }> {
  // After an answer that was lost on its way, the same name on the same device is the same player.
  const twin = heldSeats().find((seat) => seat.code === code && seat.name === name);
  const seat = twin ?? { code, token: newToken(), name, title: roomTitle(terms), at: Date.now() };
  keepSeat(seat);
  try {
    return { seat, view: await call(`rooms/${code}/join`, { body: { name }, token: seat.token }) };
  } catch (error) {
    if (isFinal(error) && !twin) forgetSeat(seat);
    throw error;
  }
}
