/** A list with columns. */
import type { Collector } from "./collector.ts";
import { isAside, type Layout } from "./columns.ts";
import { isFiller } from "./entry.ts";
import { splitNote } from "./lines.ts";
import { eachRow } from "./rows.ts";

const SUM_ROW = /^(?:Total|TOTAL|Sum|Grand [Tt]otal):? [\d .,]+$/;

/** `wordLines` hold words, however much they look like headings. */
export function readTable(
  text: string,
  layout: Layout,
  collector: Collector,
  wordLines?: ReadonlySet<number>,
): void {
  const { chosen, columns } = layout.table;
  eachRow(text, layout.delimiter, (row) => {
    const { cells, line } = row;
    collector.reach(row.position);
    const filled = cells.filter((cell) => !isFiller(cell));
    if (filled.length === 0) return;
    if (line === layout.header?.line) return collector.leaveOut(line, filled.join(", "), "heading");
    const isSum = filled.length > 1 && SUM_ROW.test(filled.join(" ")) &&
      !text.slice(row.position).trim().includes("\n");
    if (!wordLines?.has(line) && (line < layout.firstLine || isAside(row) || isSum)) {
      return collector.heading(line, filled.join(layout.delimiter === " " ? " " : ", "));
    }
    const taken = chosen.filter((column) => !isFiller(cells[column] ?? ""));
    for (const column of taken) {
      collector.take(line, splitNote(cells[column] ?? ""), { cells, column });
    }
    // No column's name speaks for a row without a word, or for cells beyond the last column.
    const unread = taken.length === 0 ? filled : cells.slice(columns.length).filter(Boolean);
    if (unread.length > 0) collector.leaveOut(line, unread.join(", "), "other-column");
  });
}
