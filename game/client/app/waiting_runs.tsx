import type { VNode } from "preact";
import { RunLine } from "../games/run_line.tsx";
import { t } from "../platform/messages.ts";
import { goBack } from "../platform/navigation.ts";
import { records } from "../play/records.ts";
import { Button } from "../ui/button.tsx";
import { Panel } from "../ui/panel.tsx";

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
