import { bare } from "../entry.ts";

/** As many words as a line of a cell may have, and be an entry rather than part of a clue. */
const MAX_ENTRY_WORDS = 2;

/**
 * A table's row as a line with tabs between its cells. If the cells hold lists, an entry on each
 * of their lines, it is a line for each of those.
 */
export function rowText(cells: readonly string[]): string {
  const columns = cells.map((cell) =>
    cell.split(/[\r\n]/).map((line) => line.replace(/\s+/g, " ").trim()).filter(Boolean)
  );
  const isEntry = (line: string) => bare(line).split(" ").length <= MAX_ENTRY_WORDS;
  const areLists = columns.some((lines) => lines.length > 1 && lines.slice(1).every(isEntry)) &&
    // Beside one word, the lines of a cell are that word's clue.
    (columns.every((lines) => lines.length !== 1 || /\d/.test(lines.join())) ||
      columns.some(({ length }) => length > 2));
  const rows = areLists
    ? Array.from(
      { length: Math.max(...columns.map(({ length }) => length)) },
      (_, at) => columns.map((lines) => lines[at] ?? ""),
    )
    : [columns.map((lines) => lines.join(" "))];
  // A quote that opens a cell would be taken for that of a CSV file.
  return rows.map((row) => `${row.map((cell) => cell.replace(/^"([^"]*)"/, "“$1”")).join("\t")}\n`)
    .join("");
}
