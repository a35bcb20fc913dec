/** An Excel workbook as text: a line for each row, and a heading for each sheet of several. */
import readWorkbook from "read-excel-file/universal";
import { rowText, unpacked } from "./document.ts";

function cellText(cell: unknown): string {
  // Excel takes a typed `true` or `false` for a truth value, and this gives the word back.
  return cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? "");
}

export async function read(bytes: Uint8Array): Promise<string> {
  const sheets = (await readWorkbook(unpacked(bytes).buffer))
    .map(({ sheet, data }) => ({
      sheet,
      text: data.map((row) => rowText(row.map(cellText))).join(""),
    }))
    .filter(({ text }) => text.trim());
  return sheets.map(({ sheet, text }) => sheets.length > 1 ? `# ${sheet}\n${text}` : text).join("");
}
