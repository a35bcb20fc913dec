import Papa from "papaparse";
import { localDate } from "../../../formats/api/calendar.ts";
import type { RoomResults } from "../../../formats/api/rooms.ts";
import type { WordResult } from "../../../rules/report.ts";
import { t } from "../../platform/messages.ts";
import { detailText, resultText } from "../../play/list_words/marks.tsx";
import type { Row } from "./workbook.ts";
import { byName, countOf } from "./tally.ts";
import { spelledText, statusText } from "./wording.ts";

/** Without it, Excel reads the file in the computer's old encoding. */
const BYTE_ORDER_MARK = "\ufeff";

/** What Excel would take for a formula or a number gets a ' in front. Our dates pass. */
const NOT_PLAIN_TEXT = /^([=+\-@\t\r]|(?!\d{4}-\d\d-\d\d$)[\d\s.,/:%-]+$)/;

/** Where a formula would begin, for a spreadsheet that splits the row at another sign than ours. */
const INNER_FORMULA = /([,;\t\r\n]["\s]*)(?=[=+\-@])/g;

/** A row of headings, then a row for each pupil, with a column for each word. */
export function resultRows(results: RoomResults): Row[] {
  const { words, pupils } = results;
  const hasList = words.length > 0;
  const fields = [t("Name"), t("Round"), t("Score"), t("Status"), t("Date")];
  fields.push(...hasList ? [spelledText(results), t("Asked"), ...words] : [t("Best word")]);
  const rows = byName(pupils).map((pupil) => {
    const { name, run } = pupil;
    const row = [
      name,
      run?.round,
      run?.score,
      statusText(pupil),
      run ? localDate(run.at) : undefined,
    ];
    if (!run || !hasList) return [...row, run?.bestWord?.word];
    const { spelled, asked } = countOf(run.words);
    return [...row, spelled, asked, ...run.words.map(cellText)];
  });
  return [fields, ...rows];
}

/** Text stays text, whichever sign a spreadsheet splits at. `locale` is the computer's. */
export function csvText(rows: readonly (readonly unknown[])[], locale: string): string {
  // Where the comma is the decimal sign, Excel expects semicolons.
  const delimiter = (0.5).toLocaleString(locale).includes(",") ? ";" : ",";
  // Quotes guard the first cell under any delimiter, and the others only under ours.
  const guarded = rows.map((row) =>
    row.map((cell, index) =>
      index > 0 && typeof cell === "string" ? cell.replace(INNER_FORMULA, "$1'") : cell
    )
  );
  const quotes = (cell: unknown) => typeof cell === "string";
  return BYTE_ORDER_MARK +
    Papa.unparse(guarded, { delimiter, quotes, escapeFormulae: NOT_PLAIN_TEXT });
}

function cellText(result: WordResult): string {
  return [resultText(result), detailText(result)].filter(Boolean).join(": ");
}
