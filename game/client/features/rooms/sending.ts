/**
 * Takes runs from their records to their rooms. A record is the only copy until the server has its
 * end, so a run outlasts any outage, and is sent by whichever visit comes next.
 */
import { bareReplay } from "../../../formats/api/room_runs.ts";
import { phaseOf, type RoomView, type RunReport } from "../../../formats/api/rooms.ts";
import { parseReplay } from "../../../formats/replay.ts";
import type { RoomOrigin } from "../../../formats/saves/origin.ts";
import type { RoomSeat } from "../../../formats/saves/rooms.ts";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import { outbox } from "../../platform/network/outbox.ts";
import { callAs } from "../../platform/network/seat.ts";
import { originOf } from "../../play/records/origin.ts";
import { records } from "../../play/records/records.ts";

export function roomOrigin(
  { code, token, pin }: RoomSeat,
  attempt: Pick<RoomOrigin, "round" | "attempt" | "supports">,
): RoomOrigin {
  return { kind: "room", code, token, ...attempt, isPrivate: Boolean(pin ?? attempt.attempt) };
}

export function roomOriginOf(record: RunRecord): RoomOrigin | undefined {
  const origin = originOf(record);
  return origin.kind === "room" ? origin : undefined;
}

export function runId({ code, token }: RoomSeat, round: number): string {
  return `room-${code}-${token.slice(0, 8)}-${round}`;
}

export function roundOf(record: RunRecord): number {
  return roomOriginOf(record)?.round ?? 0;
}

/** This device's runs in one seat, the last played first. */
export function runsOf({ token }: RoomSeat): RunRecord[] {
  return records.all.filter((record) => roomOriginOf(record)?.token === token);
}

/** Sends a run as it stands. The answer is the room's latest view. */
export function sendRun(id: string, onView?: (view: RoomView) => void): Promise<void> {
  return outbox.send({
    key: `room ${id}`,
    async post() {
      const record = records.latest(id);
      const origin = record && roomOriginOf(record);
      if (!record || !origin || record.stage === "sent") return;
      const { round, attempt, supports } = origin;
      const report: RunReport = {
        round,
        attempt,
        supports,
        replay: bareReplay(parseReplay(record.replay)),
        ended: record.stage !== "playing",
        age: Math.max(0, Date.now() - record.at),
      };
      const view = await callAs<RoomView>("room", origin, "/runs", report);
      if (report.ended) records.settle(id, {});
      if (attempt) dropIfIdle(record);
      onView?.(view);
    },
    onRefusal({ code, message }) {
      const record = records.latest(id);
      // A pupil's card has been replaced. The run waits here for the new one.
      if (code === "not-your-room" && record && roomOriginOf(record)?.attempt) return;
      records.end(id);
      records.settle(id, { refusal: { code, message } });
    },
  });
}

/** A class's try can be taken up from the server, so a device keeps it no longer than it must. */
function dropIfIdle(sent: RunRecord): void {
  const { stage, holder, replay } = records.latest(sent.id) ?? sent;
  if (stage === "sent" || (stage === "playing" && !holder && replay === sent.replay)) {
    records.discard(sent.id);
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
