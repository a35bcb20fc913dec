import { DAY_MS } from "../../../formats/api/calendar.ts";
import { MAX_CLASS_DAYS } from "../../../formats/api/classes.ts";
import { ROOM_LIFE_MS, type RoomInvitation, type RoomView } from "../../../formats/api/rooms.ts";
import { ROOM_SEATS, type RoomSeat } from "../../../formats/saves/rooms.ts";
import { newToken, seatStore } from "../../platform/network/seat.ts";
import { roomTitle } from "./wording.ts";

/** Pupils can keep a room alive long after its host last looked, and the seat is the only key. */
const HOST_LIFE_MS = 3 * ROOM_LIFE_MS;

/** A class is not erased for lying idle. */
const TEACHER_LIFE_MS = (MAX_CLASS_DAYS + 1) * DAY_MS;

export const { heldSeats, heldSeat, saveSeat, forgetSeat, joinAs } = seatStore(
  "room",
  ROOM_SEATS,
  lifeOf,
);

function lifeOf(seat: RoomSeat): number {
  // The others keep a table alive while a member is away. The server says when it has gone.
  if (seat.use === "table") return Infinity;
  if (seat.use === "class") return TEACHER_LIFE_MS;
  return isHost(seat) ? HOST_LIFE_MS : ROOM_LIFE_MS;
}

export function isHost({ name }: RoomSeat): boolean {
  return name === null;
}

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
  const view = await joinAs<RoomView>({ ...seat, isPending: true }, { name });
  // The room tells two of one name apart, and so must this device.
  seat.name = view.standings.find(({ id }) => id === view.you)?.name ?? name;
  saveSeat(seat);
  return { seat, view };
}
