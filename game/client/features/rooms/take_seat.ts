import type { RoomInvitation, RoomView } from "../../../formats/api/rooms.ts";
import type { RoomSeat } from "../../../formats/saves/rooms.ts";
import { call, isFinal } from "../../platform/network/http.ts";
import { newToken } from "../../platform/network/seat.ts";
import { forgetSeat, heldSeats, keepSeat } from "./seats.ts";
import { roomTitle } from "./wording.ts";

/** Joins a room as a new player. Throws an error that says why it could not. */
export async function takeSeat(
  { code, terms }: RoomInvitation,
  name: string,
  pin: RoomSeat["pin"],
): Promise<{ seat: RoomSeat; view: RoomView }> {
  // After an answer that was lost on its way, the same name on the same device is the same player.
  const asked = heldSeats().find((seat) =>
    seat.isPending && seat.code === code && seat.name === name
  );
  const token = asked?.token ?? newToken();
  const seat = { code, token, name, pin, title: roomTitle(terms), at: Date.now() };
  keepSeat({ ...seat, isPending: true });
  try {
    const view = await call<RoomView>(`rooms/${code}/join`, { body: { name }, token });
    // The room tells two of one name apart, and so must this device.
    seat.name = view.standings.find(({ id }) => id === view.you)?.name ?? name;
    keepSeat(seat);
    return { seat, view };
  } catch (error) {
    if (isFinal(error)) forgetSeat(seat);
    throw error;
  }
}
