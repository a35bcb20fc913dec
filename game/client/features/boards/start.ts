import type { Receipt } from "../../../formats/api/scores.ts";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import { t } from "../../platform/messages.ts";
import { call, hasServer } from "../../platform/network/http.ts";
import { outbox } from "../../platform/network/outbox.ts";
import { toast } from "../../platform/toast.ts";
import { records } from "../../play/records/records.ts";
import { recordScores } from "./device_board.ts";
import { rememberEntry } from "./own_entries.ts";
import { notePlaces } from "./places.ts";
import { type BoardServer, isOwed, scoreDelivery } from "./sending.ts";
import { refillTickets } from "./tickets.ts";

const SERVER: BoardServer = {
  post: (submission) => call<Receipt>("scores", { body: submission }),
  onAnswer(record, receipt) {
    if (receipt) {
      rememberEntry(receipt);
      notePlaces(receipt.entry.id, receipt.places);
    }
    tellAnswer(record);
  },
};

export function startBoards(): void {
  recordScores(records);
  if (!hasServer()) return;
  records.listen((event) => event.type === "named" && send(event.id));
  const catchUp = () => void Promise.all([refillTickets(), sendAll()]);
  addEventListener("online", catchUp);
  catchUp();
}

async function send(id: string): Promise<void> {
  const record = records.latest(id);
  if (isOwed(record)) await outbox.send(scoreDelivery(records, record, SERVER));
}

/** The oldest goes first, as of two equal scores the earlier ranks higher. */
async function sendAll(): Promise<void> {
  for (const { id } of records.all.toReversed()) await send(id);
}

/** A run's own screen says what became of it. If the player has moved on, a notice does. */
function tellAnswer({ id, score, refusal }: RunRecord): void {
  if (document.getElementById(statusId(id))) return;
  if (!refusal) toast(t("Your score of {score, number} is now on the shared boards.", { score }));
  else if (refusal.code === "bad-name") {
    toast(t("A saved run needs another name. Give it one under Leaderboards."));
  } else toast(t("A saved run could not be entered. {cause}", { cause: refusal.message }));
}

/** The id of the element that tells what has become of a run. */
export function statusId(run: string): string {
  return `status-${encodeURIComponent(run)}`;
}
