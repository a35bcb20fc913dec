import Papa from "papaparse";
import { localDate } from "../../../formats/api/calendar.ts";
import type { PupilResult, RoomResults } from "../../../formats/api/rooms.ts";
import type { WordResult } from "../../../rules/report.ts";
import { t } from "../../platform/messages.ts";
import { markText } from "../../play/marks.tsx";
import { byName, countOf } from "./tally.ts";

/** Without it, Excel reads the file in the computer's old encoding. */
const BYTE_ORDER_MARK = "\ufeff";

/** What Excel would take for a formula or a number gets a ' in front. Our dates pass. */
const NOT_PLAIN_TEXT = /^([=+\-@\t\r]|(?!\d{4}-\d\d-\d\d$)[\d\s.,/:%-]+$)/;

/** A row for each pupil and a column for each word. `locale` is the computer's. */
export function resultsCsv({ words, pupils }: RoomResults, locale: string): string {
  const fields = [t("Name"), t("Round"), t("Score"), t("Status"), t("Date"), t("Best word")];
  const listFields = words.length > 0 ? [t("Spelled"), t("Asked"), ...words] : [];
  const data = byName(pupils).map((pupil) => {
    const { name, run } = pupil;
    const { spelled, asked } = countOf(run?.words ?? []);
    const cells = run && words.length > 0 ? [spelled, asked, ...run.words.map(cellText)] : [];
    return [
      name,
      run?.round,
      run?.score,
      statusText(pupil),
      run && localDate(run.at),
      run?.bestWord?.word,
      ...cells,
    ];
  });
  // Where the comma is the decimal sign, Excel expects semicolons.
  const delimiter = (0.5).toLocaleString(locale).includes(",") ? ";" : ",";
  const table = { fields: [...fields, ...listFields], data };
  return BYTE_ORDER_MARK + Papa.unparse(table, { delimiter, escapeFormulae: NOT_PLAIN_TEXT });
}

export function statusText({ run }: PupilResult): string {
  if (!run) return t("Not played");
  if (!run.done) return t("Unfinished");
  return run.late ? t("Sent late") : t("Finished");
}

function cellText({ mark, typed }: WordResult): string {
  return typed.length > 0 ? `${markText(mark)}: ${typed.join(", ")}` : markText(mark);
}
