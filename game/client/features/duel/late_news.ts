import type { DuelSeat } from "../../../formats/saves/duels.ts";
import { call } from "../../platform/network/http.ts";
import { untilAnswered } from "../../platform/network/polling.ts";
import { heldSeat, keepSeat } from "./seats.ts";

/**
 * Tells the server what a seat did before its screen closed: first the words, then that it left.
 * The seat says that this is owed until it is done, so a later visit takes it up again.
 */
export async function sendLateNews(seat: DuelSeat): Promise<void> {
  const { code, token, match, plays, isUnsent, isLeaving } = seat;
  // A refusal means that the match is over or the duel gone, and either way nothing is owed.
  const post = (path: string, body: object): Promise<unknown> =>
    untilAnswered(() => call(`duels/${code}/${path}`, { body, token })).catch(() => {});
  if (isUnsent) await post("plays", { match, plays });
  if (isLeaving) await post("leave", {});
  const latest = heldSeat(token);
  if (latest?.plays.length !== plays.length) return;
  keepSeat({ ...latest, isUnsent: false, isLeaving: latest.isLeaving && !isLeaving });
}
