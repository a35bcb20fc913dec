import type { VNode } from "preact";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import { RunLine } from "../../games/run_line.tsx";
import { t } from "../../platform/messages.ts";
import { goBack } from "../../platform/navigation.ts";
import { records } from "../../play/records/records.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Panel } from "../../ui/panels/panel.tsx";

interface WaitingRunsProps {
  /** The run that must end before another may start, if there is no room for one. */
  readonly inTheWay?: RunRecord;
  onResume(id: string): void;
  onStart(): void;
}

/** Offers the unfinished runs, or a new one. */
export function WaitingRuns({ inTheWay, onResume, onStart }: WaitingRunsProps): VNode {
  function start(): void {
    if (inTheWay) records.end(inTheWay.id);
    onStart();
  }
  return (
    <Panel
      title={inTheWay ? t("Too many games are waiting") : t("Games waiting")}
      look="dawn"
      onBack={goBack}
      actions={<Button onClick={start}>{inTheWay ? t("End it and play") : t("New game")}</Button>}
    >
      {inTheWay && (
        <p>{t("To start another, finish the oldest, or end it with the score that it has.")}</p>
      )}
      <ul class="rows">
        {(inTheWay ? [inTheWay] : records.waiting).map((record, index) => (
          <RunLine key={record.id} record={record}>
            <Button
              primary={index === 0}
              icon="play"
              onClick={() =>
                onResume(record.id)}
            >
              {t("Continue")}
            </Button>
          </RunLine>
        ))}
      </ul>
    </Panel>
  );
}
