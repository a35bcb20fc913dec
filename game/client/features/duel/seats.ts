import { DUEL_LIFE_MS } from "../../../formats/api/duels.ts";
import { DUEL_SEATS, type DuelSeat } from "../../../formats/saves/duels.ts";
import { seatStore } from "../../platform/network/seat.ts";

export const { heldSeats, heldSeat, saveSeat, forgetSeat, joinAs } = seatStore(
  "duel",
  DUEL_SEATS,
  () => DUEL_LIFE_MS,
);

export function newSeat(code: string, token: string): DuelSeat {
  return { code, token, match: 1, plays: [], at: Date.now() };
}

/** The name last given to a rival. It is kept apart from the one on the public boards. */
export function lastDuelName(): string {
  return heldSeats()[0]?.name ?? "";
}

/** Whether the server has yet to hear of something that was done in this seat. */
export function owesNews({ isUnsent, isLeaving }: DuelSeat): boolean {
  return Boolean(isUnsent || isLeaving);
}
