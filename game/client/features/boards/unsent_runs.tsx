import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import { RunLine } from "../../games/run_line.tsx";
import { t } from "../../platform/messages.ts";
import { dailyDateOf, rankingOf } from "../../play/records/origin.ts";
import { records } from "../../play/records/records.ts";
import { Button } from "../../ui/controls/button.tsx";
import { askFirst } from "../../ui/panels/confirm.tsx";
import { BoardNameForm } from "./board_name_form.tsx";
import { waitingText } from "./entry_form.tsx";
import { statusOf } from "./sending.ts";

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
  const putOff = runs.find(({ id, stage }) => stage === "named" && statusOf(id)?.putOff);
  if (runs.length === 0) return null;
  return (
    <section class="stack unsent" aria-label={t("Not yet entered")}>
      <h2>{t("Not yet entered")}</h2>
      {count > 0 && (
        <p class="hint">
          {t("{count, plural, one {# run} other {# runs}} waiting to be sent.", { count })}
        </p>
      )}
      {putOff && <p class="hint">{waitingText(putOff)}</p>}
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

function Naming({ record }: { readonly record: RunRecord }): VNode {
  const { id, name, refusal } = record;
  return (
    <BoardNameForm
      action={t("Send")}
      initial={name}
      refusal={refusal?.message}
      onName={(name) => records.name(id, name)}
    >
      <Button onClick={() => keepPrivate(record)}>{t("Keep it private")}</Button>
    </BoardNameForm>
  );
}

/** Any other run can be played anew, but a daily has one attempt. */
function keepPrivate(record: RunRecord): void {
  const withhold = () => records.settle(record.id, {});
  if (!dailyDateOf(record)) return withhold();
  askFirst({
    title: t("Give up the day’s board?"),
    message: t("After this, your attempt at the daily cannot be entered on its board."),
    yes: t("Keep it private"),
    no: t("Keep my entry"),
  }, withhold);
}
