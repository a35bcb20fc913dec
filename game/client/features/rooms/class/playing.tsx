/** A pupil at work: a try that the teacher gets, or a rehearsal that nobody does. */
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { ClassRound } from "../../../../formats/api/classes.ts";
import type { Edition } from "../../../../rules/lexicon.ts";
import { Session, type Setup } from "../../../../rules/session.ts";
import { type OpenedRun, openRun, type RunPlan } from "../../../games/open_run.ts";
import { t } from "../../../platform/messages.ts";
import type { GameView } from "../../../play/game_view.ts";
import { Pause } from "../../../play/hud/pause.tsx";
import { Playfield } from "../../../play/hud/playfield.tsx";
import { records } from "../../../play/records/records.ts";
import { Run } from "../../../play/run.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Panel } from "../../../ui/panels/panel.tsx";
import type { RoomProps } from "../connection.ts";
import { OwnWords, SendStatus } from "../own_result.tsx";
import { Round } from "../round.tsx";

interface TryProps extends RoomProps {
  readonly round: ClassRound;
  readonly run: RunPlan;
  /** The teacher has ended the test. */
  readonly isStopped: boolean;
  onDone(): void;
}

export function Try({ round, run, isStopped, onDone, ...room }: TryProps): VNode {
  // The record leaves the device once the server has it, and the result is still to be shown.
  const held = records.get(run.id);
  const last = useRef(held);
  const record = last.current = held ?? last.current;
  if (!isStopped && (record?.stage ?? "playing") === "playing") {
    const { seat } = room.connection;
    return <Round {...room} seat={seat} round={round.id} open={() => open(run)} onQuit={onDone} />;
  }
  return (
    <Panel
      title={isStopped ? t("The test has ended") : round.terms.listName ?? ""}
      interrupts
      actions={<Button primary onClick={onDone}>{t("Continue")}</Button>}
    >
      <div class="stack centred">
        {record && <OwnWords record={record} />}
        {held && (held.stage !== "sent" || held.refusal)
          ? <SendStatus record={held} />
          : record && <p class="pending" role="status">{t("Your teacher has your result.")}</p>}
      </div>
    </Panel>
  );
}

async function open(plan: RunPlan): Promise<OpenedRun> {
  const opened = await openRun(plan);
  opened.recorder.run.paused.value = false;
  return opened;
}

interface RehearsalProps {
  readonly setup: Setup;
  readonly game: readonly [Edition, GameView];
  onDone(): void;
}

/** Learning a list, or going over mistakes. It has no record, so it leaves nothing behind. */
export function Rehearsal({ setup, game: [edition, view], onDone }: RehearsalProps): VNode {
  const run = useMemo(() => new Run(new Session(setup, edition)), []);
  useLayoutEffect(() => run.revision.subscribe(() => run.session.pace === "over" && onDone()), []);
  return (
    <div>
      <Playfield run={run} view={view} />
      <Pause run={run} view={view} onQuit={onDone} />
    </div>
  );
}
