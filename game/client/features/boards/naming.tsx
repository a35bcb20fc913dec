/** Asks for the name on a run, and says what has become of the run since. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LAST_PLACE, type Receipt } from "../../../formats/api/scores.ts";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import { RunLine } from "../../games/run_line.tsx";
import { t } from "../../platform/messages.ts";
import { prefer } from "../../platform/storage/preferences.ts";
import { dailyDateOf, rankingOf } from "../../play/records/origin.ts";
import { records } from "../../play/records/records.ts";
import { Button } from "../../ui/controls/button.tsx";
import { NameForm, type NameFormProps } from "../../ui/controls/name_form.tsx";
import { askFirst } from "../../ui/panels/confirm.tsx";
import { placeText } from "../../ui/wording.ts";
import { places } from "./own_entries.ts";
import { statusId, statusOf } from "./sending.ts";

interface RunProps {
  readonly record: RunRecord;
}

/** The name is remembered for the next run. Rooms must never see it. */
export function rename(id: string, name: string): void {
  prefer({ name });
  records.rename(id, name);
}

export function RunNameForm(props: RunProps & Partial<NameFormProps>): VNode {
  const { record: { id, name, refusal }, ...form } = props;
  function save(name: string): void {
    prefer({ name });
    records.name(id, name);
  }
  return (
    <NameForm
      action={t("Save")}
      initial={name}
      refusal={refusal?.message}
      onType={(name) => rename(id, name)}
      onName={save}
      {...form}
    />
  );
}

/** For a ranked run. */
export function EntryForm({ record }: RunProps): VNode {
  const { id, stage, entry } = record;
  const isSending = stage === "named" && statusOf(id)?.isFirstTry === true;
  const needsName = stage === "ended" || isSending;
  const status = useRef<HTMLParagraphElement>(null);
  const hadForm = useRef(false);
  useLayoutEffect(() => {
    // The form has gone, and would take the keyboard's place in the page with it.
    if (hadForm.current && document.activeElement === document.body) status.current?.focus();
    hadForm.current = needsName;
  }, [needsName]);
  return (
    <>
      {needsName && <RunNameForm record={record} busy={isSending} />}
      <p
        class={`delivery ${entry ? "placing" : "hint"}`}
        id={statusId(id)}
        role="status"
        tabIndex={-1}
        ref={status}
      >
        {isSending ? t("Checking your run…") : statusText(record)}
      </p>
    </>
  );
}

/** Why a named run is not on the boards yet. */
function waitingText(record: RunRecord): string {
  // With storage full, the closing screen says instead that the run is not saved.
  if (!records.isSaved(record.id)) return "";
  const refusal = statusOf(record.id)?.putOff;
  if (!refusal) return t("Saved. It will be sent when the server can be reached.");
  // Playing took real time, so a daily comes too soon only if it was begun before its date.
  return refusal.code === "too-soon" && dailyDateOf(record)
    ? t("Saved. This device’s date is ahead, so the run will be sent once its day has come.")
    : t("Saved. It will be sent later. {cause}", { cause: refusal.message });
}

function statusText(record: RunRecord): string {
  const { stage, entry, refusal } = record;
  if (entry) return placesText(places.value[entry.id] ?? {});
  if (stage === "named") return waitingText(record);
  if (stage === "sent") return t("Not entered. {cause}", { cause: refusal?.message ?? "" });
  return refusal ? "" : t("Saving puts your name and this run on the shared boards.");
}

function placesText({ daily, week, all }: Receipt["places"]): string {
  if (daily) return t("You are {place} on this daily.", { place: placeText(daily) });
  if (week && all) {
    return t("You are {week} this week, and {all} of all time.", {
      week: placeText(week),
      all: placeText(all),
    });
  }
  if (week) return t("You are {place} this week.", { place: placeText(week) });
  if (all) return t("You are {place} of all time.", { place: placeText(all) });
  return [daily, week, all].includes(null)
    ? t("Entered, outside the top {last, number}.", { last: LAST_PLACE })
    : t("Entered on the shared boards.");
}

/** Runs that can still be entered, each under a name of its own, and those on their way. */
export function UnsentRuns({ among }: { readonly among: readonly RunRecord[] }): VNode | null {
  const runs = among.filter((run) => ["ended", "named"].includes(run.stage) && rankingOf(run));
  const chosen = useSignal("");
  const unnamed = runs.filter(({ stage }) => stage === "ended");
  const open = unnamed.find(({ id }) => id === chosen.value) ?? unnamed[0];
  const count = runs.length - unnamed.length;
  const putOff = runs.find(({ id, stage }) => stage === "named" && statusOf(id)?.putOff);
  if (runs.length === 0) return null;
  return (
    <section class="stack" aria-label={t("Not yet entered")}>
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
              ? (
                <RunNameForm record={record} action={t("Send")}>
                  <Button onClick={() => keepPrivate(record)}>{t("Keep it private")}</Button>
                </RunNameForm>
              )
              : <Button onClick={() => chosen.value = record.id}>{t("Enter ##a run")}</Button>}
          </RunLine>
        ))}
      </ul>
    </section>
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
