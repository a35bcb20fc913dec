/** The seats that this device holds, and how it comes by them. */
import { DAY_MS } from "../../../formats/api/calendar.ts";
import { MAX_CLASS_DAYS } from "../../../formats/api/classes.ts";
import { ROOM_LIFE_MS, type RoomInvitation, type RoomView } from "../../../formats/api/rooms.ts";
import { ROOM_SEATS, type RoomSeat } from "../../../formats/saves/rooms.ts";
import { call, isFinal } from "../../platform/network/http.ts";
import { callAs, newToken, seatStore } from "../../platform/network/seat.ts";
import { titleOf } from "./wording.ts";

/** Pupils can keep a room alive long after its host last looked, and the seat is the only key. */
const HOST_LIFE_MS = 3 * ROOM_LIFE_MS;

/** A class is not erased for lying idle. */
const TEACHER_LIFE_MS = (MAX_CLASS_DAYS + 1) * DAY_MS;

const seats = seatStore("room", ROOM_SEATS, lifeOf);
export const { heldSeats, heldSeat, saveSeat, forgetSeat } = seats;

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
  invitation: RoomInvitation,
  name: string,
  pin: RoomSeat["pin"],
): Promise<{ seat: RoomSeat; view: RoomView }> {
  const { code } = invitation;
  // After an answer that was lost on its way, the same name on the same device is the same player.
  const asked = heldSeats().find((seat) =>
    seat.isPending && seat.code === code && seat.name === name
  );
  const token = asked?.token ?? newToken();
  const seat = { code, token, name, pin, title: titleOf(invitation), at: Date.now() };
  const view = await seats.joinAs<RoomView>({ ...seat, isPending: true }, { name });
  // The room tells two of one name apart, and so must this device.
  seat.name = view.standings.find(({ id }) => id === view.you)?.name ?? name;
  saveSeat(seat);
  return { seat, view };
}

/** Makes a room, and gives its host's seat. Throws an error that says why it could not. */
export async function makeRoom(body: object): Promise<RoomSeat> {
  const token = newToken();
  const view = await call<RoomView>("rooms", { body, token });
  const { code, use } = view;
  const seat = { code, token, use, name: null, title: titleOf(view), at: Date.now() };
  saveSeat(seat);
  return seat;
}

/** Makes this device a host of the room. Throws an error that says why it could not. */
export async function claimRoom(code: string, pass: string): Promise<RoomSeat> {
  const held = heldSeats().find((seat) => seat.code === code && isHost(seat));
  const seat = held ?? { code, token: newToken(), name: null, title: "", at: Date.now() };
  // Saved first: if the answer is lost, the pass is used up, and only this secret can ask again.
  saveSeat(seat);
  try {
    await callAs("room", seat, "/claim", { pass });
    return seat;
  } catch (error) {
    if (isFinal(error)) forgetSeat(seat);
    throw error;
  }
}

export async function deleteRoom({ code, token, hostToken }: RoomSeat): Promise<void> {
  await callAs("room", { code, token: hostToken ?? token }, "/delete", {});
  for (const seat of heldSeats()) if (seat.code === code) forgetSeat(seat);
}
