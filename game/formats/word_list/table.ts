/** A list with columns. */
import type { Collector } from "./collector.ts";
import { isAside, type Layout } from "./columns.ts";
import { bare, isFiller } from "./entry.ts";
import { WORD_COLUMN } from "./heading.ts";
import { splitNote } from "./lines.ts";
import { eachRow } from "./rows.ts";
import type { Role } from "./types.ts";

const SUM_ROW = /^(?:Total|TOTAL|Sum|Grand [Tt]otal):? [\d .,]+$/;

/** The week or set of a cell: its row's label, or else its column's heading. */
function groupOf(label: string, labelHeading: string, heading: string): string {
  if (label) return /\p{L}/u.test(label) ? label : `${labelHeading} ${label}`.trim();
  return WORD_COLUMN.test(heading) && !/\d/.test(heading) ? "" : bare(heading);
}

/** `wordLines` hold words, however much they look like headings. */
export function readTable(
  text: string,
  { layout, roles }: { readonly layout: Layout; readonly roles: readonly Role[] },
  collector: Collector,
  wordLines?: ReadonlySet<number>,
): void {
  const { chosen, columns } = layout.table;
  const labels = roles.indexOf("group");
  let headings = layout.header?.cells ?? [];
  // A label spans the rows below it.
  let label = "";
  eachRow(text, layout.delimiter, (row) => {
    const { cells, line } = row;
    collector.reach(row.position);
    const filled = cells.filter((cell) => !isFiller(cell));
    if (filled.length === 0) return;
    // A header comes again on each page, and `Week 3, Week 4` further down is a new one.
    const isHeader = line === layout.header?.line || layout.header && line > layout.firstLine &&
        filled.length > 1 && (isAside(row) || cells.every((cell, at) => cell === headings[at]));
    if (isHeader && !(line > layout.firstLine && wordLines?.has(line))) {
      headings = cells;
      return collector.leaveOut(line, filled.join(", "), "heading");
    }
    const isSum = filled.length > 1 && SUM_ROW.test(filled.join(" ")) &&
      !text.slice(row.position).trim().includes("\n");
    if (!wordLines?.has(line) && (line < layout.firstLine || isAside(row) || isSum)) {
      return collector.heading(line, filled.join(layout.delimiter === " " ? " " : ", "));
    }
    const taken = chosen.filter((column) => !isFiller(cells[column] ?? ""));
    label = cells[labels] || label;
    for (const column of taken) {
      const group = groupOf(label, headings[labels] ?? "", headings[column] ?? "");
      collector.take(line, splitNote(cells[column] ?? ""), { cells, column, group });
    }
    // No column's name speaks for a row without a word, or for cells beyond the last column.
    const unread = taken.length === 0 ? filled : cells.slice(columns.length).filter(Boolean);
    if (unread.length > 0) collector.leaveOut(line, unread.join(", "), "other-column");
  });
}
