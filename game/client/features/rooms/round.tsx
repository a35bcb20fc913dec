import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { RoomSeat } from "../../../formats/saves/rooms.ts";
import type { OpenedRun } from "../../games/open_run.ts";
import { Pause } from "../../play/hud/pause.tsx";
import { Playfield } from "../../play/hud/playfield.tsx";
import { Elsewhere } from "../../play/records/elsewhere.tsx";
import { useRecording } from "../../play/records/recorder.ts";
import { records } from "../../play/records/records.ts";
import { Loading } from "../../ui/panels/loading.tsx";
import type { RoomProps } from "./connection.ts";
import { openRound } from "./open_run.ts";
import { reportProgress } from "./sending.ts";

interface RoundProps extends RoomProps {
  /** The player's seat. For a host who plays, it is not the connection's. */
  readonly seat: RoomSeat;
  readonly round: number;
  /** Opens the run, where that is not simply the seat's one run in `round`. */
  open?(): Promise<OpenedRun>;
  onQuit(): void;
}

/** A player's run in a room. Whoever shows it takes it away once its record has ended. */
export function Round(props: RoundProps): VNode {
  const { connection, seat, round } = props;
  const opened = useSignal<OpenedRun | undefined>(undefined);
  const attempt = useSignal(0);
  useLayoutEffect(() => {
    let isWanted = true;
    (props.open?.() ?? openRound(props, seat, round)).then(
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

function Playing(props: RoundProps & OpenedRun): VNode {
  const { recorder, gameView, view, onQuit } = props;
  const { run } = recorder;
  useLayoutEffect(() => reportProgress(recorder, props), [recorder]);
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
  const finish = mustAskAll ? undefined : () => recorder.finish();
  return (
    <>
      <Playfield run={run} view={gameView} />
      <Pause run={run} view={gameView} onFinish={finish} onQuit={quit} />
    </>
  );
}
