// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { isHeading } from "./heading.ts";
import { eachLine } from "./text.ts";

/** What may part the cells of a row, likeliest first. Two spaces stand for any wider gap. */
export const DELIMITERS = ["\t", ";", ",", "|", "  ", " "] as const;
export type Delimiter = typeof DELIMITERS[number];

export interface Row {
  readonly cells: readonly string[];
  /** The line on which the row starts; a quoted cell may run over several. */
  readonly line: number;
  readonly position: number;
}

/** Visits the rows that are sound CSV, and returns where the first unsound one starts. */
function eachCsvRow(
  text: string,
  delimiter: string,
  visit: (row: Row) => void,
): Omit<Row, "cells"> {
  let line = 1;
  let position = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    // The fast mode splits the whole text before it gives the first row.
    fastMode: false,
    step({ data, errors, meta }, parser): void {
      if (errors.length > 0) return parser.abort();
      visit({ cells: data.map((cell) => cell.trim()), line, position });
      for (; position < meta.cursor; position++) if (text[position] === "\n") line++;
    },
  });
  return { line, position };
}

/** Calls `visit` with each row of a table, its cells trimmed. */
export function eachRow(text: string, delimiter: Delimiter, visit: (row: Row) => void): void {
  const isGap = delimiter.startsWith(" ");
  // A stray quote would swallow the rows after it, so from there on quotes are plain characters.
  const from = isGap ? { line: 1, position: 0 } : eachCsvRow(text, delimiter, visit);
  const splitter = isGap ? new RegExp(`${delimiter} *`) : delimiter;
  eachLine(text.slice(from.position), (trimmed, line, start) => {
    const position = from.position + start;
    // Empty cells at the start of a row count, so the tabs that were trimmed are put back.
    const indent = delimiter === "\t" ? text.slice(position, text.indexOf(trimmed, position)) : "";
    const cells = delimiter === " " && isHeading(trimmed)
      ? [trimmed]
      : (indent + trimmed).split(splitter).map((cell) => cell.trim());
    visit({ cells, line: from.line + line - 1, position });
  });
}
