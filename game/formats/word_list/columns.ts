/** Whether a list is a table: what parts its cells, and which row names its columns. */
import { bare, hasMarker, isFiller, isOneWord } from "./entry.ts";
import { splitCards } from "./flashcards.ts";
import {
  isHeading,
  isNumberedPart,
  OTHER_COLUMN,
  OTHER_WORD_COLUMN,
  WORD_COLUMN,
} from "./heading.ts";
import { splitLabel, splitNote } from "./lines.ts";
import { type Delimiter, DELIMITERS, eachRow, type Row } from "./rows.ts";

export interface Layout {
  readonly delimiter: Delimiter;
  /** The row that names the columns, if one does. */
  readonly header: Row | undefined;
  /** The first rows of words, and the line on which they start. */
  readonly body: readonly Row[];
  readonly firstLine: number;
  readonly columns: readonly Column[];
}

export interface Column {
  readonly index: number;
  readonly heading: string;
  /** Those of the first rows that are filled. */
  readonly cells: readonly string[];
  readonly kind: Kind;
}

/** What a column holds. Labels are words that keep recurring, such as "noun" or "easy". */
type Kind = "words" | "labels" | "weeks" | "numbers" | "text" | "empty";

const MAX_COLUMNS = 200;
const MAX_ROWS_ABOVE = 10;
/** How many rows of titles may stand above a row of groups, itself included. */
const MAX_ROWS_TO_GROUPS = 3;

export function filled(cells: readonly string[]): string[] {
  return cells.filter((cell) => !isFiller(cell));
}

export function share<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.filter(test).length / items.length;
}

function columnOf(rows: readonly Row[], index: number): string[] {
  return filled(rows.map(({ cells }) => cells[index] ?? ""));
}

export function kindOf(cells: readonly string[]): Kind {
  if (cells.length === 0) return "empty";
  if (share(cells, (cell) => !/\p{L}{2}/u.test(cell)) > 0.5) return "numbers";
  if (cells.every((cell) => /^\p{Lu}\S+ \S+$/u.test(cell) && isNumberedPart(cell))) return "weeks";
  if (share(cells, (cell) => isOneWord(splitNote(cell).head)) < 0.5) return "text";
  return cells.length > 2 && new Set(cells).size <= cells.length / 2 ? "labels" : "words";
}

/** Whether `row` names the columns of the rows `below` it. */
function isHeader(row: Row, below: readonly Row[]): boolean {
  const names = filled(row.cells).map(bare);
  if (names.length < 2) return false;
  const isKnown = (name: string): boolean =>
    WORD_COLUMN.test(name) || OTHER_COLUMN.test(name) || /^terms?$/i.test(name);
  if (below.length === 0) {
    return names.every(isKnown) && names.some((name) => WORD_COLUMN.test(name));
  }
  if (share(names, isKnown) > 0.5 || names.filter(isNumberedPart).length > 1) return true;

  const kinds = row.cells.map((_, index) => kindOf(columnOf(below, index)));
  if (names.some((name) => WORD_COLUMN.test(name)) && kinds.includes("text")) return true;
  const isCapitalised = names.every((name) => /^\p{Lu}/u.test(name));
  const isOverNumbers = row.cells.some((cell, index) =>
    kinds[index] === "numbers" && (isCapitalised || isKnown(cell)) &&
    columnOf(below, index).every((other) => /\d/.test(other))
  );
  const isOverLowerCase = isCapitalised &&
    below.every(({ cells }) => filled(cells).every((cell) => !/^\p{Lu}/u.test(cell)));
  return isOverNumbers || isOverLowerCase;
}

/** Whether `row` is a title, a form's field or the like, and not a row of the table. */
export function isAside({ cells }: Row): boolean {
  const [first = "", ...others] = filled(cells);
  return isHeading(first) && (others.length === 0 || others.every(isHeading));
}

function splitHeader(
  rows: readonly Row[],
  hasHeader: boolean | undefined,
): { header: Row | undefined; body: Row[] } {
  const isTitle = (row: Row): boolean => isAside(row) || !row.cells.some((cell) => isOneWord(cell));
  const isLone = (row: Row): boolean => filled(row.cells).length < 2;
  const top = rows.slice(0, MAX_ROWS_ABOVE);
  const bodyFrom = (index: number): Row[] => rows.slice(index).filter((row) => !isAside(row));
  // A header has only titles above it. Of two that could be, the upper is a title with a comma.
  const found = top.findLastIndex((row, index) =>
    top.slice(0, index).every((above) => isTitle(above) || isLone(above)) &&
    isHeader(row, bodyFrom(index + 1))
  );
  const at = hasHeader && found < 0 ? top.findIndex((row) => !isLone(row)) : found;
  const header = hasHeader === false ? undefined : rows[at];
  const isBody = ({ cells }: Row): boolean => cells.join() !== header?.cells.join();
  if (header) return { header, body: bodyFrom(at + 1).filter(isBody) };
  const first = top.findIndex((row) => !(isLone(row) && isTitle(row)) && !isAside(row));
  return { header: undefined, body: bodyFrom(Math.max(first, 0)) };
}

/** Whether rows without a header are a table, rather than lines that happen to hold the delimiter. */
function looksLikeTable(body: readonly Row[], delimiter: Delimiter, sample: string): boolean {
  // A comma may be that of a clue, of a sentence, or of the words after a label.
  const isSplit = ({ cells }: Row): boolean =>
    cells.length > 1 && !splitLabel(cells[0] ?? "").label &&
    !splitNote(delimiter === "," ? cells.join() : cells[0] ?? "").note;
  if (body.every(({ cells }) => splitCards(cells.join(delimiter)))) return false;
  if (body.filter(isSplit).length < 2 || share(body, isSplit) < 0.6) return false;
  // Entries that carry their own numbers or commas are one list, however it is lined up.
  const isListed = ({ cells }: Row): boolean =>
    filled(cells).every(hasMarker) || /^\S+[,;]$/.test(cells[0] ?? "");
  if (share(body, isListed) > 0.5) return false;
  const width = body[0]?.cells.length ?? 0;
  const isEven = body.every(({ cells }) => cells.length === width);
  if (delimiter === " ") {
    return isEven && body.length > 2 &&
      body.every(({ cells }) => !hasMarker(cells.join(" ")) && !splitNote(cells.join(" ")).note);
  }
  const hasOtherColumn = Array.from({ length: width }, (_, index) => columnOf(body, index))
    .some((cells) => cells.length > Math.max(1, body.length / 2) && kindOf(cells) !== "words");
  // A person types a space after a comma, and a spreadsheet does not.
  return hasOtherColumn || isEven && !/[,;] /.test(sample);
}

function rowsOf(sample: string, delimiter: Delimiter): Row[] {
  const rows: Row[] = [];
  eachRow(sample, delimiter, (row) => filled(row.cells).length > 0 && rows.push(row));
  return rows;
}

function layoutOf(delimiter: Delimiter, body: readonly Row[], header?: Row): Layout {
  const width = Math.max(...[header, ...body].map((row) => row?.cells.length ?? 0));
  const columns = Array.from({ length: width }, (_, index) => {
    const cells = columnOf(body, index);
    return { index, cells, kind: kindOf(cells), heading: bare(header?.cells[index] ?? "") };
  });
  return { delimiter, header, body, firstLine: (body[0] ?? header)?.line ?? 1, columns };
}

export function hasLetters({ kind }: Column): boolean {
  return kind === "words" || kind === "labels" || kind === "text";
}

/** The layout of what is known to be a table with no header. */
export function plainLayout(sample: string, delimiter: Delimiter): Layout {
  return layoutOf(delimiter, rowsOf(sample, delimiter));
}

/** With `hasHeader`, a row is known to name the columns, or none to. */
function tryDelimiters(sample: string, hasHeader?: boolean): Layout | undefined {
  for (const delimiter of DELIMITERS.filter((delimiter) => sample.includes(delimiter))) {
    const rows = rowsOf(sample, delimiter);
    if (rows.some(({ cells }) => cells.length > MAX_COLUMNS)) continue;
    const { header, body } = splitHeader(rows, hasHeader);
    const isTable = header && delimiter !== " "
      ? body.filter(({ cells }) => cells.length > 1).length >= body.length / 2
      : looksLikeTable(body, delimiter, sample);
    const layout = isTable && layoutOf(delimiter, body, header);
    if (layout && (header || layout.columns.some(hasLetters))) return layout;
  }
}

/** A row of groups spans the headings under it, and so has fewer cells, or else no `Word`. */
function findUnderGroups(lines: readonly string[]): Layout | undefined {
  const namesWords = (cells: readonly string[]) =>
    cells.some((cell) => WORD_COLUMN.test(bare(cell)));
  for (const [index, text] of lines.slice(0, MAX_ROWS_TO_GROUPS).entries()) {
    if (namesWords(text.split(/[,;\t|]/))) return undefined;
    const layout = tryDelimiters(lines.map((line, at) => at > index ? line : "").join("\n"));
    if (layout?.header?.line !== index + 2) continue;
    const names = filled(layout.header.cells);
    const groups = filled(text.split(layout.delimiter));
    if (groups.length > 1 && (groups.length < names.length || namesWords(names))) return layout;
  }
}

/** The table that `sample` starts, if it is one. `hasHeading` is what is known of its first line. */
export function findLayout(sample: string, hasHeading: boolean | undefined): Layout | undefined {
  if (hasHeading === false) return tryDelimiters(sample, false);
  const lines = sample.split("\n");
  const found = findUnderGroups(lines) ?? tryDelimiters(sample);
  if (!found || found.header) return found;
  // The heading may be a title above the table, or the table's own first row.
  const isNamed = hasHeading && lines.slice(0, found.firstLine - 1).every(isFiller) ||
    found.body[0]?.cells.some((cell) => /^\p{Lu}/u.test(cell) && OTHER_WORD_COLUMN.test(cell));
  return isNamed ? tryDelimiters(sample, true) : found;
}
