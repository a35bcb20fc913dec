import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import { scores } from "../../features/boards/device_board.ts";
import type { Daily } from "../../features/daily/attempts.ts";
import { askBeforeEnding, askBeforeUnranking } from "../../features/daily/questions.ts";
import { t } from "../../platform/messages.ts";
import { showTitle } from "../../platform/navigation.ts";
import { toast } from "../../platform/toast.ts";
import type { GameView } from "../../play/game_view.ts";
import { Pause } from "../../play/hud/pause.tsx";
import { Playfield } from "../../play/hud/playfield.tsx";
import { Elsewhere } from "../../play/records/elsewhere.tsx";
import { notSavedText } from "../../play/records/not_saved.tsx";
import { comesFrom } from "../../play/records/origin.ts";
import { type Recorder, useRecording } from "../../play/records/recorder.ts";
import { records } from "../../play/records/records.ts";
import { Problem } from "../../ui/panels/problem.tsx";
import { useLoaded } from "../../ui/use_loaded.ts";
import { InLanguage } from "../../ui/words/in_language.tsx";

interface RunScreenProps {
  readonly recorder: Recorder;
  readonly view: GameView;
  /** Begins a new run like this one. */
  onRestart(record: RunRecord): void;
  onDaily(daily: Daily): void;
  /** Takes the run back from another tab. */
  onTakeBack(): void;
}

/** Shows a run's record, from its first tick to its closing screen. */
export function RunScreen(props: RunScreenProps): VNode | null {
  const { recorder, view, onRestart, onDaily, onTakeBack } = props;
  useRecording(recorder);
  // It is fetched during play, so that a first game need not wait for it.
  const closing = useLoaded("closing", () => import("./closing.tsx"));
  // A dropped run has no record, and its screen may still be showing while the next one loads.
  const last = useRef<RunRecord>(undefined);
  const record = last.current = records.get(recorder.id) ?? last.current;
  if (!record) return null;
  const restart = () => onRestart(record);
  const hasEnded = recorder.hasEnded.value;
  return (
    <>
      {
        // The group outlasts the game. When the focus is removed, Orca silently moves to the caret
        // in what held it. If that held the name box too, Orca might never name the box.
      }
      <div role="group">
        {!hasEnded && (recorder.isElsewhere
          ? <Elsewhere onTakeBack={onTakeBack} />
          : <Playing recorder={recorder} view={view} record={record} onRestart={restart} />)}
      </div>
      {hasEnded && closing.status === "failed" && (
        <Problem title={t("Could not load")} message={savedText(record.score)} />
      )}
      {hasEnded && closing.status === "ready" && (
        <InLanguage code={recorder.run.language.code}>
          <closing.value.Closing
            record={record}
            run={recorder.run}
            view={view}
            onRestart={restart}
            onDaily={onDaily}
          />
        </InLanguage>
      )}
    </>
  );
}

interface PlayingProps extends Pick<RunScreenProps, "recorder" | "view"> {
  readonly record: RunRecord;
  onRestart(): void;
}

function Playing({ recorder, view, record, onRestart }: PlayingProps): VNode {
  const { run } = recorder;
  const isDaily = comesFrom(record, "daily");
  useLayoutEffect(() => isDaily ? askBeforeUnranking(run) : undefined, [run]);

  function sayIfRecorded(): void {
    const { score = 0, stage } = records.latest(record.id) ?? {};
    if (stage === "ended") toast(savedText(score));
    else if (stage && !records.isSaved(record.id)) toast(notSavedText());
  }
  function quit(): void {
    recorder.putAside();
    sayIfRecorded();
    showTitle();
  }
  function finishThen(next: () => void): void {
    const finish = () => {
      recorder.finish();
      next();
    };
    if (isDaily) askBeforeEnding(finish);
    else finish();
  }
  function restart(): void {
    const next = () => {
      sayIfRecorded();
      onRestart();
    };
    if (recorder.putAside()) finishThen(next);
    else next();
  }
  return (
    <>
      <Playfield run={run} view={view} />
      <Pause
        run={run}
        view={view}
        onRestart={restart}
        onFinish={record.moves > 0 ? () => finishThen(() => {}) : undefined}
        onQuit={quit}
      />
    </>
  );
}

function savedText(score: number): string {
  if (!scores.isSaved) return notSavedText();
  return t("Your score of {score, number} is saved, under Leaderboards.", { score });
}
