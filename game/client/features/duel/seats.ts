import { DUEL_LIFE_MS } from "../../../formats/api/duels.ts";
import { DUEL_SEATS, type DuelSeat } from "../../../formats/saves/duels.ts";
import { seatStore } from "../../platform/network/seat.ts";

export const { heldSeats, heldSeat, saveSeat, forgetSeat, joinAs } = seatStore(
  "duel",
  DUEL_SEATS,
  () => DUEL_LIFE_MS,
);

/** Whether the server has yet to hear of something that was done in this seat. */
export function hasOwed({ isUnsent, isLeaving }: DuelSeat): boolean {
  return Boolean(isUnsent || isLeaving);
}
