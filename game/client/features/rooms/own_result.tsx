import type { VNode } from "preact";
import { parseReplay } from "../../../formats/replay.ts";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import { listLanguage } from "../../../rules/list_settings.ts";
import { t } from "../../platform/messages.ts";
import { lettersOnlyText } from "../../play/list_words/marks.tsx";
import { NotSaved } from "../../play/records/not_saved.tsx";
import { records } from "../../play/records/records.ts";
import { reportAsync } from "../../play/replays/replaying.ts";
import { useLoaded } from "../../ui/use_loaded.ts";
import { WordChips } from "../../ui/words/word_chips.tsx";
import { MarkCell } from "./results_table.tsx";
import { roomOriginOf } from "./sending.ts";

/** Whether the room has a player's run. */
export function SendStatus({ record }: { readonly record: RunRecord }): VNode {
  const { id, stage, refusal } = record;
  if (stage !== "sent" && !records.isSaved(id)) {
    return (
      <>
        <p class="refusal" role="status">{t("Keep this page open until your result is sent.")}</p>
        <NotSaved record={record} />
      </>
    );
  }
  return (
    <p class={refusal ? "refusal" : "pending"} role="status">
      {refusal
        ? t("Your result could not be sent. {cause}", { cause: refusal.message })
        : stage !== "sent"
        ? t("Your result is saved here, and is sent as soon as there is a connection.")
        : roomOriginOf(record)?.attempt
        ? t("Your teacher has your result.")
        : t("The host has your result.")}
    </p>
  );
}

/** A player's own words: those of the list that were asked, or else all that scored. */
export function OwnWords({ record }: { readonly record: RunRecord }): VNode | null {
  const report = useLoaded(record.replay, () => reportAsync(parseReplay(record.replay))).value;
  if (!report) return null;
  const { outcome: { words }, setup: { settings } } = report.session;
  const asked = report.seats[0]?.filter(({ mark }) => mark !== "not-asked") ?? [];
  if (asked.length === 0) return <WordChips label={t("Words formed")} words={words} />;
  return (
    <>
      <ul class="chips own-marks" aria-label={t("Your list")}>
        {asked.map((result, index) => (
          <li key={index}>
            <span lang={listLanguage(settings)} translate={false}>{result.text}</span>{" "}
            <MarkCell result={result} />
          </li>
        ))}
      </ul>
      {asked.some(({ lettersOnly }) => lettersOnly) && <p class="hint">{lettersOnlyText()}</p>}
    </>
  );
}
