/** Writes an .xlsx file. Its library is fetched only by a teacher who asks for one. */
import writeXlsxFile, { type Cell } from "write-excel-file/universal";
import type { Row, Worksheet } from "./spreadsheet.ts";

/** In characters. */
const WIDTH = { least: 10, most: 40 };

/** The format `@` keeps `007`, `TRUE` and `=1+1` text even when their cells are edited. */
function cellOf(value: Row[number], isHeading: boolean): Cell {
  if (value === undefined || value === "") return null;
  if (typeof value === "number") return value;
  return { value, type: String, format: "@", ...isHeading && { fontWeight: "bold", wrap: true } };
}

function widthOf(rows: readonly Row[], column: number): number {
  const longest = rows.reduce((most, row) => Math.max(most, String(row[column] ?? "").length), 0);
  return Math.min(WIDTH.most, Math.max(WIDTH.least, longest + 2));
}

async function write(sheets: readonly Worksheet[]): Promise<Blob> {
  return await writeXlsxFile(sheets.map(({ name, rows }) => ({
    sheet: name,
    data: rows.map((row, index) => row.map((value) => cellOf(value, index === 0))),
    columns: rows[0]?.map((_, column) => ({ width: widthOf(rows.slice(1), column) })),
    stickyRowsCount: 1,
    stickyColumnsCount: 1,
  }))).toBlob();
}

addEventListener("message", async ({ data }: MessageEvent<Worksheet[]>) => {
  postMessage(await write(data).catch(String));
});
