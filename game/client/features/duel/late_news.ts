import type { DuelSeat } from "../../../formats/saves/duels.ts";
import { isFinal } from "../../platform/network/http.ts";
import { outbox } from "../../platform/network/outbox.ts";
import { callAs } from "../../platform/network/seat.ts";
import { heldSeat, saveSeat } from "./seats.ts";

/**
 * Tells the server what a seat did before its screen closed: first the words, then that it left.
 * The seat says that this is owed until it is done, so a later visit takes it up again.
 */
export function sendLateNews(seat: DuelSeat): Promise<void> {
  const { token, match, plays, isUnsent, isLeaving } = seat;
  function settle(): void {
    const latest = heldSeat(token);
    if (latest?.plays.length !== plays.length) return;
    saveSeat({ ...latest, isUnsent: false, isLeaving: latest.isLeaving && !isLeaving });
  }
  return outbox.send({
    key: `duel ${token} closed`,
    async post() {
      if (isUnsent) {
        // Words are refused once the match is over, and the player may have left all the same.
        await callAs("duel", seat, "/plays", { match, plays }).catch((error) => {
          if (!isFinal(error)) throw error;
        });
      }
      if (isLeaving) await callAs("duel", seat, "/leave", {});
      settle();
    },
    onRefusal: settle,
  });
}
