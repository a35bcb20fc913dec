import { DUEL_LIFE_MS } from "../../../formats/api/duels.ts";
import { DUEL_SEATS, type DuelSeat } from "../../../formats/saves/online.ts";
import { Stored } from "../../platform/stored.ts";

const seats = new Stored(DUEL_SEATS);

export function newSeat(code: string, token: string): DuelSeat {
  return { code, token, match: 1, plays: [], at: Date.now() };
}

/** This device's seats in duels that may still be going on, newest first. */
export function heldSeats(): DuelSeat[] {
  return seats.value.filter(isRecent);
}

export function heldSeat(token: string): DuelSeat | undefined {
  return heldSeats().find((seat) => seat.token === token);
}

export function keepSeat(seat: DuelSeat): void {
  seats.update((all) => [{ ...seat, at: Date.now() }, ...without(all, seat)]);
}

export function forgetSeat(seat: DuelSeat): void {
  seats.update((all) => without(all, seat));
}

/** Whether the server has yet to hear of something that was done in this seat. */
export function owesNews({ isUnsent, isLeaving }: DuelSeat): boolean {
  return Boolean(isUnsent || isLeaving);
}

function without(all: readonly DuelSeat[], { token }: DuelSeat): DuelSeat[] {
  return all.filter((seat) => seat.token !== token && isRecent(seat));
}

function isRecent({ at }: DuelSeat): boolean {
  return Date.now() - at < DUEL_LIFE_MS;
}
