import Papa from "papaparse";
import { localDate } from "../../../formats/api/calendar.ts";
import type { RoomResults } from "../../../formats/api/rooms.ts";
import type { WordResult } from "../../../rules/report.ts";
import { t } from "../../platform/messages.ts";
import { markText } from "../../play/list_words/marks.tsx";
import { byName, countOf } from "./tally.ts";
import { shownText, statusText } from "./wording.ts";

/** Without it, Excel reads the file in the computer's old encoding. */
const BYTE_ORDER_MARK = "\ufeff";

/** What Excel would take for a formula or a number gets a ' in front. Our dates pass. */
const NOT_PLAIN_TEXT = /^([=+\-@\t\r]|(?!\d{4}-\d\d-\d\d$)[\d\s.,/:%-]+$)/;

/** A row for each pupil and a column for each word. `locale` is the computer's. */
export function resultsCsv({ words, pupils }: RoomResults, locale: string): string {
  const hasList = words.length > 0;
  const fields = [t("Name"), t("Round"), t("Score"), t("Status"), t("Date")];
  fields.push(...hasList ? [t("Spelled"), t("Asked"), ...words] : [t("Best word")]);
  const data = byName(pupils).map((pupil) => {
    const { name, run } = pupil;
    const row = [name, run?.round, run?.score, statusText(pupil), run && localDate(run.at)];
    if (!run || !hasList) return [...row, run?.bestWord?.word];
    const { spelled, asked } = countOf(run.words);
    return [...row, spelled, asked, ...run.words.map(cellText)];
  });
  // Where the comma is the decimal sign, Excel expects semicolons.
  const delimiter = (0.5).toLocaleString(locale).includes(",") ? ";" : ",";
  return BYTE_ORDER_MARK +
    Papa.unparse({ fields, data }, { delimiter, escapeFormulae: NOT_PLAIN_TEXT });
}

function cellText({ mark, typed, shown }: WordResult): string {
  const text = shown ? `${markText(mark)} (${shownText()})` : markText(mark);
  return typed.length > 0 ? `${text}: ${typed.join(", ")}` : text;
}
