import type { Alphabet } from "./alphabet.ts";
import { asLimit, asShortText, asText } from "./arguments.ts";
import type { Instance } from "./instance.ts";
import { MAX_CELL_LENGTH, MAX_CELLS } from "./limits.ts";
import type { GridRow, SearchOptions } from "./types.ts";

const BLANK = 0;

/** A character with its accents, which may be written apart. */
const CHARACTER = /.\p{M}*/gsu;

function cellsOf(row: GridRow, { numberOf }: Alphabet): readonly string[] {
  if (typeof row !== "string") return row;
  const characters = [...row];
  // In some scripts a mark is a letter of its own.
  const hasAccents = characters.some((one) => numberOf(one) === 0 && /\p{M}/u.test(one));
  return hasAccents ? row.match(CHARACTER) ?? [] : characters;
}

/** The letters of a cell, each of which becomes a tile. A hole has none. */
function lettersOf(cell: string, alphabet: Alphabet, table: Uint8Array): number[] {
  const letter = asText(cell).length === 1 && table[cell.charCodeAt(0)];
  if (letter) return [letter];
  if (cell === "?") return [BLANK];
  const letters = alphabet.numbersOf(asShortText(cell, "A cell", MAX_CELL_LENGTH));
  return letters.includes(0) ? [] : letters;
}

/** The letters of each cell, row after row, and the length of a row. */
function readGrid(
  rows: readonly GridRow[],
  alphabet: Alphabet,
): [cells: number[][], width: number] {
  if (!Array.isArray(rows)) throw new TypeError("Expected the grid as an array of its rows.");
  const tooLarge = (): RangeError =>
    new RangeError(`A grid has at most ${MAX_CELLS.toLocaleString("en")} cells.`);
  const table = alphabet.table();
  const cells: number[][] = [];
  let width = 0;
  rows.forEach((row: GridRow, index) => {
    if ((Array.isArray(row) ? row : asText(row as string)).length > MAX_CELLS * MAX_CELL_LENGTH) {
      throw tooLarge();
    }
    const inRow = cellsOf(row, alphabet);
    if (index === 0) width = inRow.length;
    if (width * rows.length > MAX_CELLS) throw tooLarge();
    if (inRow.length !== width) {
      const rowsHave = `row 1 has ${width} cells and row ${index + 1} has ${inRow.length}`;
      throw new RangeError(`A grid is a rectangle, but ${rowsHave}.`);
    }
    for (const cell of inRow) cells.push(lettersOf(cell, alphabet, table));
  });
  return [cells, width];
}

/** `Dictionary.wordsOnGrid`. */
export function wordsOnGrid(
  instance: Instance,
  rows: readonly GridRow[],
  options?: SearchOptions,
): string[] {
  const limit = asLimit(options);
  const [cells, width] = readGrid(rows, instance.alphabet);
  const { clearTiles, setTile, linkTiles, listOnTiles } = instance.exports;

  // A cell's first tile has the cell's number, and any others are numbered after all of those.
  clearTiles(cells.reduce((count, { length }) => count + Math.max(1, length), 0));
  let spare = cells.length;
  const lastTiles = cells.map((letters, cell) => {
    let tile = cell;
    letters.forEach((letter, index) => {
      const before = tile;
      if (index > 0) tile = spare++;
      setTile(tile, letter, index === 0, index === letters.length - 1);
      if (index > 0) linkTiles(before, tile);
    });
    return tile;
  });
  lastTiles.forEach((tile, cell) => {
    const column = cell % width;
    for (let middle = cell - width; middle <= cell + width; middle += width) {
      if (middle < 0 || middle >= cells.length) continue;
      if (column > 0) linkTiles(tile, middle - 1);
      if (middle !== cell) linkTiles(tile, middle);
      if (column < width - 1) linkTiles(tile, middle + 1);
    }
  });

  const isDone = listOnTiles(limit);
  const words = instance.takeFound();
  if (isDone) return words;
  throw new RangeError("The grid has too many paths. Use fewer cells or blanks, or a limit.");
}
