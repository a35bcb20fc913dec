import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { PACE } from "../../../formats/api/rooms.ts";
import type { RoomSeat } from "../../../formats/saves/rooms.ts";
import { Pause } from "../../play/hud/pause.tsx";
import { Playfield } from "../../play/hud/playfield.tsx";
import { Elsewhere } from "../../play/records/elsewhere.tsx";
import { type Recorder, useRecording } from "../../play/records/recorder.ts";
import { records } from "../../play/records/records.ts";
import { Loading } from "../../ui/panels/loading.tsx";
import type { RoomProps } from "./connection.ts";
import { openRun, type RoomRun } from "./open_run.ts";
import { sendRun } from "./sending.ts";

interface RoundProps extends RoomProps {
  /** The player's seat. For a host who plays, it is not the connection's. */
  readonly seat: RoomSeat;
  readonly round: number;
  onQuit(): void;
  /** Shown above the game. */
  readonly children?: ComponentChildren;
}

/** A player's run in a room. Whoever shows it takes it away once its record has ended. */
export function Round(props: RoundProps): VNode {
  const { connection, seat, round } = props;
  const opened = useSignal<RoomRun | undefined>(undefined);
  const attempt = useSignal(0);
  useLayoutEffect(() => {
    let isWanted = true;
    openRun(props, seat, round).then(
      (run) => isWanted ? opened.value = run : run.recorder.stop(),
      (error) => connection.fail(error),
    );
    return () => {
      isWanted = false;
      opened.value = undefined;
    };
  }, [attempt.value]);
  if (!opened.value) return <Loading />;
  if (opened.value.recorder.isElsewhere) return <Elsewhere onTakeBack={() => attempt.value++} />;
  return <Playing {...props} {...opened.value} />;
}

function Playing(props: RoundProps & RoomRun): VNode {
  const { recorder, gameView, view, onQuit, children } = props;
  const { run } = recorder;
  useLayoutEffect(() => report(recorder, props), [recorder]);
  useRecording(recorder);
  // Homework that asks every word is finished only when it has. Quit keeps it for later.
  const mustAskAll = view.terms.mode === "homework" && run.session.setup.rules.needsList;
  function quit(): void {
    // A race cannot be put aside for later.
    if (view.terms.mode === "live") recorder.finish();
    // A try that was opened by mistake must not stand in front of the last result.
    else if (run.session.moves.length === 0) records.discard(recorder.id);
    onQuit();
  }
  return (
    <div class={children ? "room-round" : undefined}>
      {children}
      <Playfield run={run} view={gameView} />
      <Pause
        run={run}
        view={gameView}
        onFinish={mustAskAll ? undefined : () => recorder.finish()}
        onQuit={quit}
      />
    </div>
  );
}

/** Tells the room of each new score and, less often, of every move. Returns a function that stops. */
function report(recorder: Recorder, { connection, view, seat, round }: RoundProps): () => void {
  const { id, run, run: { session } } = recorder;
  const isLive = view.terms.mode === "live";
  let sent = { score: 0, moves: 0, at: 0 };
  function send(): void {
    sent = { score: session.outcome.score, moves: session.moves.length, at: Date.now() };
    void sendRun(id, seat === connection.seat ? (view) => connection.receive(view) : undefined);
  }
  function sendIfDue(): void {
    const waited = Math.abs(Date.now() - sent.at);
    if (waited < (isLive ? PACE.liveReportMs : PACE.homeworkReportMs)) return;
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
