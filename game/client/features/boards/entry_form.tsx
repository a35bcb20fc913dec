import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LAST_PLACE, type Receipt } from "../../../formats/api/scores.ts";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import { t } from "../../platform/messages.ts";
import { records } from "../../play/records.ts";
import { placeText } from "../../ui/wording.ts";
import { BoardNameForm } from "./board_name_form.tsx";
import { sender, statusId } from "./start.ts";

/** Takes a name for a ranked run, and then says what has become of the run. */
export function EntryForm({ record }: { readonly record: RunRecord }): VNode {
  const { id, stage, entry, refusal } = record;
  const isSending = stage === "named" && sender.sending.value.includes(id);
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

function statusText({ stage, entry, refusal }: RunRecord): string {
  if (entry) return placesText(entry.places);
  if (stage === "named") return t("Saved. It will be sent when the server can be reached.");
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
  return t("Entered, outside the top {last, number}.", { last: LAST_PLACE });
}
