/**
 * A PDF as text. It holds only pieces of text and their places, so cells and rows are worked out
 * from those, and from the order of writing: programs write a table cell by cell.
 */
import type { PDFPageProxy } from "unpdf/pdfjs";
import { hasMarker } from "../entry.ts";
import { splitNote } from "../lines.ts";
import { WordListError } from "../types.ts";
import { checkStreams, refuseScan } from "./document.ts";

// As it loads, PDF.js extends `Iterator`, which has no name before Safari 18.4.
if (!("Iterator" in globalThis)) {
  const prototype = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  Reflect.set(globalThis, "Iterator", { prototype });
}
const { getDocument } = await import("unpdf/pdfjs");

/** In heights of the type: the gaps that part two words and two cells, and a line's most room. */
const WORD_GAP = 0.15;
const CELL_GAP = 0.8;
const LINE_HEIGHT = 1.5;
const LETTER_WIDTH = 0.6;
/** Fewer letters than this did not fill their line, so the next line is another entry. */
const MIN_FULL_LINE = 12;
/** A page has no more lines than this. */
const MAX_ROWS_BACK = 200;

/** Text as it was drawn. `y` is its baseline, and grows upwards. */
interface Piece {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly fontSize: number;
}

/** Pieces that run on. */
interface Cell {
  text: string;
  readonly left: number;
  right: number;
  readonly top: number;
  /** Where its last piece ends. */
  x: number;
  y: number;
}

/** Whether `item`, on the next line, goes on with `cell`, which was written after `before`. */
function wraps(item: Piece, cell: Cell, before: Cell | undefined, margin: number): boolean {
  if (item.y > cell.y || cell.y - item.y > item.fontSize * LINE_HEIGHT) return false;
  if (cell.text.length < MIN_FULL_LINE || !cell.text.includes(" ")) return false;
  if (item.x > cell.right || hasMarker(`${item.text} `)) return false;
  if (before && before.right < cell.left && isLevel(before, cell, item.fontSize * LINE_HEIGHT)) {
    return item.x > before.right;
  }
  const [word = ""] = item.text.split(" ");
  return cell.x + (word.length + 1) * item.fontSize * LETTER_WIDTH > margin;
}

function isLevel(first: Cell, second: Cell, slack = 0): boolean {
  return first.y - slack < second.top && second.y - slack < first.top;
}

function cellsOf(items: readonly Piece[], pageWidth: number): Cell[] {
  const margin = pageWidth - items.reduce((least, { x }) => Math.min(least, x), Infinity);
  const cells: Cell[] = [];
  for (const item of items) {
    const { text, x, y, width, fontSize } = item;
    const last = cells.at(-1);
    const gap = last ? (x - last.x) / fontSize : Infinity;
    const isBeside = last && Math.abs(y - last.y) < fontSize / 2 && Math.abs(gap) < CELL_GAP;
    if (last && (isBeside || wraps(item, last, cells.at(-2), margin))) {
      const isSpaced = isBeside ? gap > WORD_GAP : !/\p{L}-$/u.test(last.text);
      last.text += isSpaced ? ` ${text}` : text;
      Object.assign(last, { right: Math.max(last.right, x + width), x: x + width, y });
    } else {
      cells.push({ text, left: x, right: x + width, top: y + fontSize * 0.7, x: x + width, y });
    }
  }
  return cells;
}

/** Cells that stand level are a row, unless they are whole entries in a page of two columns. */
function rowsOf(cells: readonly Cell[]): Cell[][] {
  const rows: Cell[][] = [];
  for (const cell of cells) {
    const row = rows.slice(-MAX_ROWS_BACK).findLast((row) =>
      row.every(({ right }) => right < cell.left) && row.some((other) => isLevel(other, cell))
    );
    const isEntry = ({ text }: Cell) => hasMarker(text) || splitNote(text).note !== "";
    if (row && !(isEntry(cell) && row.every(isEntry))) row.push(cell);
    else rows.push([cell]);
  }
  return rows;
}

/** Each row as a line. A row with empty cells is lined up with the last full one. */
function linesOf(rows: readonly Cell[][]): string[] {
  let full: readonly Cell[] = [];
  return rows.map((row) => {
    const places = row.map(({ left, right }) => {
      const gaps = full.map((cell) => Math.max(0, cell.left - right, left - cell.right));
      return gaps.indexOf(row.length > 1 ? Math.min(...gaps) : 0);
    });
    if (row.length < full.length && places.every((at, index) => at > (places[index - 1] ?? -1))) {
      return full.map((_, at) => row[places.indexOf(at)]?.text ?? "").join("\t");
    }
    if (row.length > 1) full = row;
    return row.map(({ text }) => text).join("\t");
  });
}

/** The cells of a page, turned as it is shown. */
async function cellsOn(page: PDFPageProxy): Promise<Cell[]> {
  const view = page.getViewport({ scale: 1 });
  const pieces = (await page.getTextContent()).items.flatMap((item) => {
    if (!("str" in item) || !item.str.trim()) return [];
    const [, , skew, height, across, up] = item.transform;
    const [x = 0, down = 0] = view.convertToViewportPoint(across, up);
    return { text: item.str, x, y: -down, width: item.width, fontSize: Math.hypot(skew, height) };
  });
  return cellsOf(pieces, view.width);
}

export async function read(bytes: Uint8Array): Promise<string> {
  checkStreams(bytes);
  // PDF.js takes the bytes for its own.
  const task = getDocument({ data: new Uint8Array(bytes), verbosity: 0, useSystemFonts: true });
  const pdf = await task.promise.catch((error: Error) => {
    if (error.name !== "PasswordException") throw error;
    throw new WordListError("locked", "This PDF has a password. Open it, and copy its words.");
  });
  const pages: Cell[][][] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    pages.push(rowsOf(await cellsOn(await pdf.getPage(number))));
  }
  const text = linesOf(pages.flat()).join("\n");
  return /\p{L}/u.test(text) ? text : refuseScan();
}
