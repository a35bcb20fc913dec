import { DUEL_LIFE_MS } from "../../../formats/api/duels.ts";
import { DUEL_SEATS, type DuelSeat } from "../../../formats/saves/online.ts";
import { Stored } from "../../platform/stored.ts";

const seats = new Stored(DUEL_SEATS);

export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(20));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function newSeat(code: string, token: string): DuelSeat {
  return { code, token, match: 1, plays: [], at: Date.now() };
}

/** This device's seats in duels that may still be going on, newest first. */
export function heldSeats(): DuelSeat[] {
  return seats.value.filter(isRecent);
}

export function keepSeat(seat: DuelSeat): void {
  seats.update((all) => [{ ...seat, at: Date.now() }, ...without(all, seat)]);
}

export function forgetSeat(seat: DuelSeat): void {
  seats.update((all) => without(all, seat));
}

function without(all: readonly DuelSeat[], { token }: DuelSeat): DuelSeat[] {
  return all.filter((seat) => seat.token !== token && isRecent(seat));
}

function isRecent({ at }: DuelSeat): boolean {
  return Date.now() - at < DUEL_LIFE_MS;
}
