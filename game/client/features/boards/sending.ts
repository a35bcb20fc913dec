/** Takes a named, ranked run from its record to the shared boards. */
import { leastPlayingTime, type Receipt, type Submission } from "../../../formats/api/scores.ts";
import { parseReplay } from "../../../formats/replay.ts";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import type { Recording } from "../../../rules/session.ts";
import { t } from "../../platform/messages.ts";
import { call, hasServer } from "../../platform/network/http.ts";
import { type Delivery, type DeliveryStatus, outbox } from "../../platform/network/outbox.ts";
import { sleep } from "../../platform/slices.ts";
import { toast } from "../../platform/toast.ts";
import { rankingOf } from "../../play/records/origin.ts";
import { type Records, records } from "../../play/records/records.ts";
import { recordScores } from "./device_board.ts";
import { rememberEntry } from "./own_entries.ts";
import { refillTickets } from "./tickets.ts";

interface BoardServer {
  post(submission: Submission): Promise<Receipt>;
  /** Hears of a run once the server has answered for it, with a receipt if it is on the boards. */
  onAnswer(record: RunRecord, receipt?: Receipt): void;
}

export function startBoards(): void {
  recordScores(records);
  if (!hasServer()) return;
  records.listen((event) => event.type === "named" && send(event.id));
  addEventListener("online", catchUp);
  void catchUp();
}

async function catchUp(): Promise<void> {
  void refillTickets();
  // The oldest goes first, as of two equal scores the earlier ranks higher.
  for (const { id } of records.all.toReversed()) await send(id);
}

async function send(id: string): Promise<void> {
  const record = records.latest(id);
  const post = (body: Submission) => call<Receipt>("scores", { body });
  if (isOwed(record)) await outbox.send(scoreDelivery(records, record, { post, onAnswer }));
}

function onAnswer({ id, score, refusal }: RunRecord, receipt?: Receipt): void {
  if (receipt) rememberEntry(receipt);
  // A run's own screen says what became of it. If the player has moved on, a notice does.
  if (document.getElementById(statusId(id))) return;
  if (!refusal) {
    toast(t("Your score of {score, number} is now on the shared boards.", { score }), "entered");
  } else if (refusal.code === "bad-name") {
    toast(t("A saved run needs another name. Give it one under Leaderboards."));
  } else toast(t("A saved run could not be entered. {cause}", { cause: refusal.message }));
}

/** The id of the element that tells what has become of a run. */
export function statusId(run: string): string {
  return `status-${encodeURIComponent(run)}`;
}

export function isOwed(record: RunRecord | undefined): record is RunRecord & { stage: "named" } {
  return record?.stage === "named" && rankingOf(record) !== undefined;
}

export function statusOf(id: string): DeliveryStatus | undefined {
  return outbox.statusOf(`score ${id}`);
}

export function scoreDelivery(records: Records, record: RunRecord, server: BoardServer): Delivery {
  const { id } = record;
  function settle(answer: Pick<RunRecord, "entry" | "refusal">, receipt?: Receipt): void {
    records.settle(id, answer);
    server.onAnswer(records.latest(id) ?? record, receipt);
  }
  function enter(receipt: Receipt): void {
    settle({ entry: { id: receipt.entry.id, places: receipt.places } }, receipt);
  }
  return {
    key: `score ${id}`,
    async post() {
      const ranking = rankingOf(record);
      if (!ranking) return;
      const delay = entryDelay(parseReplay(record.replay), ranking.since, Date.now());
      if (delay > 0) await sleep(delay);
      // Meanwhile it may have been renamed, or sent by another tab.
      const latest = records.latest(id);
      if (latest?.stage !== "named") return;
      const { name, replay, at } = latest;
      enter(await server.post({ ...ranking.claim, name, replay, endedAt: at }));
    },
    onRefusal({ code, message, receipt }) {
      // Another tab, or a request whose answer was lost, may have entered it under another name.
      if (receipt) enter(receipt);
      else settle({ refusal: { code, message } });
    },
  };
}

/**
 * How long to hold a run whose seed was issued at `since`, as the server refuses one that comes
 * sooner than it could have been played. Never negative: a timer wraps such a delay round to days.
 */
export function entryDelay(recording: Recording, since: number, now: number): number {
  const least = leastPlayingTime(recording);
  return Math.max(0, Math.min(least, since + least - now));
}
