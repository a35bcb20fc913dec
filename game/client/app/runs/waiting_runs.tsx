import type { VNode } from "preact";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import { RunLine } from "../../games/run_line.tsx";
import { t } from "../../platform/messages.ts";
import { goBack } from "../../platform/navigation.ts";
import { records } from "../../play/records/records.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Panel } from "../../ui/panels/panel.tsx";

/** The unfinished runs, to choose one to go on with. */
export function WaitingRuns({ onResume }: { onResume(id: string): void }): VNode {
  return (
    <Panel title={t("Games waiting")} onBack={goBack}>
      <ul class="stack">
        {records.waiting.map((record) => (
          <RunLine key={record.id} record={record}>
            <Button icon="play" onClick={() => onResume(record.id)}>{t("Continue")}</Button>
          </RunLine>
        ))}
      </ul>
    </Panel>
  );
}

interface TooManyProps {
  readonly oldest: RunRecord;
  onResume(id: string): void;
  /** Starts the new run, once there is room for it. */
  onStart(): void;
}

/** Asks before the oldest unfinished run is ended to make room for a new one. */
export function TooManyWaiting({ oldest, onResume, onStart }: TooManyProps): VNode {
  function endOldest(): void {
    records.end(oldest.id);
    onStart();
  }
  return (
    <Panel
      title={t("Too many games are waiting")}
      onBack={goBack}
      actions={<Button onClick={endOldest}>{t("End it and play")}</Button>}
    >
      <p>{t("To start another, finish the oldest, or end it with the score that it has.")}</p>
      <ul class="stack">
        <RunLine record={oldest}>
          <Button primary icon="play" onClick={() => onResume(oldest.id)}>{t("Continue")}</Button>
        </RunLine>
      </ul>
    </Panel>
  );
}
