/**
 * Takes runs from their records to their rooms. A record is the only copy until the server has its
 * end, so a run outlasts any outage, and is sent by whichever visit comes next.
 */
import { bareReplay } from "../../../formats/api/room_runs.ts";
import { phaseOf, type RoomView, type RunReport } from "../../../formats/api/rooms.ts";
import { parseReplay } from "../../../formats/replay.ts";
import type { RoomSeat } from "../../../formats/saves/rooms.ts";
import type { Origin, RunRecord } from "../../../formats/saves/runs.ts";
import { call, isFinal } from "../../platform/network/http.ts";
import { untilAnswered } from "../../platform/network/polling.ts";
import { records } from "../../play/records/records.ts";

/** A run that is being sent, and what was asked for since its request left. */
interface Upload {
  isDue: boolean;
  onView?(view: RoomView): void;
}

const uploads = new Map<string, Upload>();

export function roomOrigin({ code, token }: RoomSeat, round: number): Origin {
  return { kind: "room", link: `room=${code}`, code, token, round };
}

export function runId({ code, token }: RoomSeat, round: number): string {
  return `room-${code}-${token.slice(0, 8)}-${round}`;
}

export function roundOf({ origin }: RunRecord): number {
  return Number(origin.round);
}

/** This device's runs in one seat, the last played first. */
export function runsOf({ token }: RoomSeat): RunRecord[] {
  return records.all.filter(({ origin }) => origin.token === token);
}

/** Sends a run as it stands, one request at a time. */
export async function sendRun(id: string, onView?: Upload["onView"]): Promise<void> {
  const underWay = uploads.get(id);
  const upload = Object.assign(underWay ?? {}, {
    isDue: true,
    onView: onView ?? underWay?.onView,
  });
  if (underWay) return;
  uploads.set(id, upload);
  try {
    while (upload.isDue) await untilAnswered(() => post(id, upload));
  } catch (error) {
    // Anything else is a record of a later release, which will send it.
    if (!isFinal(error)) return;
    records.end(id);
    records.settle(id, { refusal: { code: error.code, message: error.message } });
  } finally {
    uploads.delete(id);
  }
}

/** Ends a run whose round has ended without it, as its tab was closed. */
export function endIfOver(record: RunRecord, view: RoomView, now: number): void {
  const isOver = roundOf(record) < view.round || phaseOf(view, now) === "over";
  if (!isOver || records.latest(record.id)?.stage !== "playing") return;
  records.end(record.id);
  void sendRun(record.id);
}

/** Sends a run that an earlier visit left behind. */
export function sendLeftRun(record: RunRecord): Promise<void> {
  return sendRun(record.id, (view) => endIfOver(record, view, view.now));
}

async function post(id: string, upload: Upload): Promise<void> {
  upload.isDue = false;
  const record = records.latest(id);
  if (!record || record.stage === "sent") return;
  const { code, token } = record.origin;
  const body: RunReport = {
    round: roundOf(record),
    replay: bareReplay(parseReplay(record.replay)),
    ended: record.stage !== "playing",
    age: Math.max(0, Date.now() - record.at),
  };
  const view = await call<RoomView>(`rooms/${code}/runs`, { body, token: String(token) });
  if (body.ended) records.settle(id, {});
  upload.onView?.(view);
}
