import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import { RunLine } from "../../games/run_line.tsx";
import { t } from "../../platform/messages.ts";
import { rankingOf } from "../../play/origin.ts";
import { records } from "../../play/records.ts";
import { Button } from "../../ui/button.tsx";
import { BoardNameForm } from "./board_name_form.tsx";

/** Whether the shared boards would take the run, and do not have it yet. */
export function isUnsent(record: RunRecord): boolean {
  return (record.stage === "ended" || record.stage === "named") && rankingOf(record) !== undefined;
}

/** Runs that can still be entered, each under a name of its own, and those on their way. */
export function UnsentRuns({ runs }: { readonly runs: readonly RunRecord[] }): VNode | null {
  const chosen = useSignal("");
  const unnamed = runs.filter(({ stage }) => stage === "ended");
  const open = unnamed.find(({ id }) => id === chosen.value) ?? unnamed[0];
  const count = runs.length - unnamed.length;
  if (runs.length === 0) return null;
  return (
    <section class="stack unsent" aria-label={t("Not yet entered")}>
      <h2>{t("Not yet entered")}</h2>
      {count > 0 && (
        <p class="hint">
          {t("{count, plural, one {# run} other {# runs}} waiting to be sent.", { count })}
        </p>
      )}
      <ul class="stack">
        {unnamed.map((record) => (
          <RunLine key={record.id} record={record}>
            {record === open
              ? <Naming record={record} />
              : <Button onClick={() => chosen.value = record.id}>{t("Enter ##a run")}</Button>}
          </RunLine>
        ))}
      </ul>
    </section>
  );
}

function Naming({ record: { id, name, refusal } }: { readonly record: RunRecord }): VNode {
  return (
    <BoardNameForm
      action={t("Send")}
      initial={name}
      refusal={refusal?.message}
      onName={(name) => records.name(id, name)}
    >
      <Button onClick={() => records.settle(id, {})}>{t("Keep it private")}</Button>
    </BoardNameForm>
  );
}
