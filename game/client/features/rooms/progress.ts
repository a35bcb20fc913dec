import { PACE } from "../../../formats/api/rooms.ts";
import type { RoomSeat } from "../../../formats/saves/rooms.ts";
import type { Recorder } from "../../play/records/recorder.ts";
import type { RoomProps } from "./connection.ts";
import { sendRun } from "./sending.ts";

/** Tells the room of each new score and, less often, of every move. Returns a function that stops. */
export function reportProgress(
  recorder: Recorder,
  { connection, view, seat, round }: RoomProps & {
    readonly seat: RoomSeat;
    readonly round: number;
  },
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
