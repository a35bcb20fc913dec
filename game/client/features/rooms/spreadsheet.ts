/** Tables as files in which text stays text. */
// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { askWorker } from "../../platform/assets.ts";

export type Row = (string | number | undefined)[];

export interface Worksheet {
  readonly name: string;
  /** The first is the heading. */
  readonly rows: readonly Row[];
}

/** Without it, Excel reads the file in the computer's old encoding. */
const BYTE_ORDER_MARK = "\ufeff";

/** What would be taken for a formula, a number or a truth value gets a '. Our dates pass. */
const NOT_PLAIN_TEXT =
  /^[=+\-@\t\r]|^(?!\d{4}-\d\d-\d\d$)[\d\s.,/:%-]+$|^(true|false|vrai|faux|verdadero|falso|wahr|falsch)$/i;

/** Where a formula would begin, for a spreadsheet that splits the row at another sign than ours. */
const INNER_FORMULA = /([,;\t\r\n]["\s]*)(?=[=+\-@])/g;

/** Text stays text, whichever sign a spreadsheet splits at. `locale` is the computer's. */
export function csvText(rows: readonly Row[], locale: string): string {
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

/** An .xlsx file. Throws an error that says why it could not be made. */
export async function workbookOf(sheets: readonly Worksheet[]): Promise<Blob> {
  const file = await askWorker<Blob | string>("features/rooms/workbook_worker.ts", sheets);
  if (typeof file === "string") throw new Error(file);
  return file;
}
