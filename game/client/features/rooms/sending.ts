/**
 * Takes runs from their records to their rooms. A record is the only copy until the server has its
 * end, so a run outlasts any outage, and is sent by whichever visit comes next.
 */
import { bareReplay } from "../../../formats/api/room_runs.ts";
import { PACE, phaseOf, type RoomView, type RunReport } from "../../../formats/api/rooms.ts";
import { parseReplay } from "../../../formats/replay.ts";
import type { RoomOrigin } from "../../../formats/saves/origin.ts";
import type { RoomSeat } from "../../../formats/saves/rooms.ts";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import { outbox } from "../../platform/network/outbox.ts";
import { callAs } from "../../platform/network/seat.ts";
import { originOf } from "../../play/records/origin.ts";
import type { Recorder } from "../../play/records/recorder.ts";
import { records } from "../../play/records/records.ts";
import type { RoomProps } from "./connection.ts";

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

/** Tells the room of each new score and, less often, of every move. Returns a function that stops. */
export function reportProgress(
  recorder: Recorder,
  { connection, view, seat, round }: RoomProps & { seat: RoomSeat; round: number },
): () => void {
  const { id, run, run: { session } } = recorder;
  const isLive = view.terms.mode === "live";
  const ownTimeMs = view.use === "class" ? PACE.classReportMs : PACE.homeworkReportMs;
  let sent = { score: 0, moves: 0, at: 0 };
  function send(): void {
    sent = { score: session.outcome.score, moves: session.moves.length, at: Date.now() };
    void sendRun(id, seat === connection.seat ? (view) => connection.receive(view) : undefined);
  }
  function sendIfDue(): void {
    const waited = Math.abs(Date.now() - sent.at);
    if (waited < (isLive ? PACE.liveReportMs : ownTimeMs)) return;
    const areMovesDue = session.moves.length !== sent.moves &&
      (!isLive || waited >= PACE.liveMovesMs);
    if (areMovesDue || session.outcome.score !== sent.score) send();
  }
  function sendIfHidden(): void {
    if (document.hidden && session.moves.length !== sent.moves) send();
  }
  let moves = session.moves.length;
  const stopListening = run.revision.subscribe(() => {
    if (moves !== (moves = session.moves.length)) sendIfDue();
  });
  const timer = setInterval(sendIfDue, PACE.liveReportMs / 2);
  document.addEventListener("visibilitychange", sendIfHidden);
  return () => {
    stopListening();
    clearInterval(timer);
    document.removeEventListener("visibilitychange", sendIfHidden);
    const isOver = connection.phase.peek() === "over" || connection.view.peek()?.round !== round;
    if (isLive && isOver) {
      run.catchUp();
      recorder.finish();
    }
    // The recorder stops next, and may save a last step.
    queueMicrotask(send);
  };
}
