// Two programs that walk a word graph, for alphabets of up to 31 letters. `!` marks indexes that are
// in range by construction: a check would slow them down.

import type { Walker } from "../../../wasm/types.ts";

const SIDE = 15;
const EMPTY = -1;
const RACK_SIZE = 7;

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** Is told where a move starts, and how many of the letters in `word` it has. */
type MoveListener = (row: number, column: number, word: Int8Array, length: number) => void;

/**
 * Finds each Scrabble move along the rows of `board`, after Appel and Jacobson (1988). A rack and a
 * board hold letters by their place in the alphabet. The first move must cover the middle.
 */
function findMoves(
  { root, step, isWord, lettersAfter }: Walker,
  board: Int8Array,
  rack: readonly number[],
  onMove: MoveListener,
): void {
  const counts = new Uint8Array(32);
  for (const letter of rack) counts[letter]!++;
  const word = new Int8Array(SIDE);
  /** For each cell of the row, the letters that make a word down it, and whether it touches a tile. */
  const allowed = new Int32Array(SIDE);
  const touches = new Uint8Array(SIDE);
  const at = (y: number, x: number): number =>
    x < 0 || x >= SIDE || y < 0 || y >= SIDE ? EMPTY : board[y * SIDE + x]!;

  function stepDown(node: number, y: number, x: number): number {
    for (; node !== 0 && at(y, x) !== EMPTY; y++) node = step(node, at(y, x));
    return node;
  }

  function lettersDown(y: number, x: number): number {
    let top = y;
    while (at(top - 1, x) !== EMPTY) top--;
    const above = stepDown(root, top, x);
    let letters = 0;
    for (let rest = above && lettersAfter(above); rest !== 0; rest &= rest - 1) {
      const end = stepDown(step(above, lowestBit(rest)), y + 1, x);
      if (end !== 0 && isWord(end)) letters |= rest & -rest;
    }
    return letters;
  }

  function extend(
    y: number,
    start: number,
    x: number,
    node: number,
    tiles: number,
    joins: number,
  ): void {
    for (; x < SIDE && board[y * SIDE + x] !== EMPTY; x++) {
      node = step(node, word[x - start] = board[y * SIDE + x]!);
      if (node === 0) return;
    }
    if (joins !== 0 && isWord(node)) onMove(y, start, word, x - start);
    if (x === SIDE) return;
    for (let rest = lettersAfter(node) & tiles & allowed[x]!; rest !== 0; rest &= rest - 1) {
      const letter = word[x - start] = lowestBit(rest);
      const next = step(node, letter);
      if (next === 0) continue;
      const left = --counts[letter]! === 0 ? tiles ^ 1 << letter : tiles;
      extend(y, start, x + 1, next, left, joins | touches[x]!);
      counts[letter]!++;
    }
  }

  const tiles = rack.reduce((set, letter) => set | 1 << letter, 0);
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      const crosses = at(y - 1, x) !== EMPTY || at(y + 1, x) !== EMPTY;
      const isMiddle = y === SIDE >> 1 && x === y;
      const isFree = at(y, x) === EMPTY;
      allowed[x] = crosses && isFree ? lettersDown(y, x) : -1;
      touches[x] = Number(
        isFree && (crosses || isMiddle || at(y, x - 1) !== EMPTY || at(y, x + 1) !== EMPTY),
      );
    }
    for (let x = 0; x < SIDE; x++) {
      const anchor = touches.indexOf(1, x);
      const isInReach = anchor >= 0 && (anchor - x < RACK_SIZE || at(y, x) !== EMPTY);
      if (isInReach && at(y, x - 1) === EMPTY) extend(y, x, x, root, tiles, 0);
    }
  }
}

const transposed = (board: Int8Array): Int8Array =>
  board.map((_, cell) => board[cell % SIDE * SIDE + Math.floor(cell / SIDE)]!);

export interface Turn {
  readonly board: Int8Array;
  /** The same, with its columns as rows. */
  readonly turned: Int8Array;
  readonly rack: readonly number[];
}

/** A game in which the longest word of each rack is played, across and down in turn. */
export function playGame(walker: Walker, racks: readonly number[][]): Turn[] {
  let board: Int8Array = new Int8Array(SIDE * SIDE).fill(EMPTY);
  return racks.map((rack) => {
    const turn = { board: board.slice(), turned: transposed(board), rack };
    let best = { cell: 0, word: new Int8Array() };
    findMoves(walker, turn.board, rack, (row, column, word, length) => {
      if (length > best.word.length) {
        best = { cell: row * SIDE + column, word: word.slice(0, length) };
      }
    });
    board.set(best.word, best.cell);
    board = transposed(board);
    return turn;
  });
}

/** Makes a function that finds all the moves of a turn, and returns a hash of them. */
export function moveHasher(walker: Walker): (turn: Turn) => number {
  let hash = 0;
  const onMove: MoveListener = (row, column, word, length) => {
    hash = Math.imul(hash, 31) + row + column + word[length - 1]! + length | 0;
  };
  return ({ board, turned, rack }) => {
    hash = 0;
    findMoves(walker, board, rack, onMove);
    findMoves(walker, turned, rack, onMove);
    return hash;
  };
}

/**
 * Fills a square cell by cell so that each row and column is a word, in a graph of the words of that
 * length. It stops after `placements` letters, and returns a hash of all that it placed.
 */
export function fillSquare(
  { root, step, lettersAfter }: Walker,
  side: number,
  placements: number,
  firstLetter: number,
): number {
  const columns = new Int32Array(side * side + side).fill(root);
  let hash = 0;
  function fill(cell: number, column: number, row: number, wanted: number): void {
    const above = columns[cell]!;
    const letters = lettersAfter(row) & lettersAfter(above) & wanted;
    for (let rest = letters; rest !== 0; rest &= rest - 1) {
      const letter = lowestBit(rest);
      const across = step(row, letter);
      const down = across && step(above, letter);
      if (down === 0) continue;
      if (placements-- <= 0) return;
      hash = Math.imul(hash, 31) + letter | 0;
      columns[cell + side] = down;
      if (column + 1 < side) fill(cell + 1, column + 1, across, -1);
      else if (cell + 1 < side * side) fill(cell + 1, 0, root, -1);
    }
  }
  fill(0, 0, root, 1 << firstLetter);
  return hash;
}
