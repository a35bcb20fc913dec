import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LAST_PLACE, type Receipt } from "../../../formats/api/scores.ts";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import { t } from "../../platform/messages.ts";
import { dailyDateOf } from "../../play/records/origin.ts";
import { records } from "../../play/records/records.ts";
import { placeText } from "../../ui/wording.ts";
import { BoardNameForm } from "./board_name_form.tsx";
import { placesOf } from "./places.ts";
import { statusOf } from "./sending.ts";
import { statusId } from "./start.ts";

/** Takes a name for a ranked run, and then says what has become of the run. */
export function EntryForm({ record }: { readonly record: RunRecord }): VNode {
  const { id, stage, entry, refusal } = record;
  const isSending = stage === "named" && statusOf(id)?.isFirstTry === true;
  const needsName = stage === "ended" || isSending;
  const status = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    // The form has gone, and would take the keyboard's place in the page with it.
    if (!needsName && document.activeElement === document.body) status.current?.focus();
  }, [needsName]);
  return (
    <>
      {needsName && (
        <BoardNameForm
          action={t("Save")}
          initial={record.name}
          refusal={refusal?.message}
          busy={isSending}
          onType={(name) => records.rename(id, name)}
          onName={(name) => records.name(id, name)}
        />
      )}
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
export function waitingText(record: RunRecord): string {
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
  if (entry) return placesText(placesOf(entry.id));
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
