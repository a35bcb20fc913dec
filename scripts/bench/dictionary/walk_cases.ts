// The cases that set `walker()` against a typed-array trie, in the programs of walks.ts.

import type { Walker } from "../../../wasm/types.ts";
import type { Case } from "../suite.ts";
import { duel, type Setting, type Sides } from "./duel.ts";
import { racks } from "./queries.ts";
import { typedTrie } from "./search_peers.ts";
import * as walks from "./walks.ts";

const { EMPTY, SIDE } = walks;
const TURNS = 16;
const SQUARE = 5;
const PLACEMENTS = 100_000;
const TOO_WIDE = "it holds a set of letters in 31 bits";

let copies = 0;

/** A copy of the programs that is new to the JIT, so that it sees one graph, as in a real one. */
const freshWalks = (): Promise<typeof walks> =>
  import(`${import.meta.resolve("./walks.ts")}?${copies++}`);

const transposed = (board: Int8Array): Int8Array =>
  board.map((_, cell) => board[cell % SIDE * SIDE + Math.floor(cell / SIDE)] ?? EMPTY);

/** The board and rack at each turn of a game in which the longest word is played, across and down in turn. */
function playGame(
  { words, alphabet, dictionary }: Setting,
): { boards: Int8Array[]; rack: number[] }[] {
  let board: Int8Array = new Int8Array(SIDE * SIDE).fill(EMPTY);
  return racks(words, 7, TURNS).map((tiles) => {
    const turn = {
      boards: [board, transposed(board)],
      rack: Array.from(tiles, (one) => alphabet.indexOf(one)),
    };
    let best = { cell: 0, word: new Int8Array() };
    walks.findMoves(dictionary.walker(), board, turn.rack, (row, column, word, length) => {
      if (length > best.word.length) {
        best = { cell: row * SIDE + column, word: word.slice(0, length) };
      }
    });
    board = board.slice();
    board.set(best.word, best.cell);
    board = transposed(board);
    return turn;
  });
}

async function scrabble(setting: Setting, hasMasks: boolean): Promise<Sides | string> {
  const { words, alphabet, dictionary } = setting;
  if (alphabet.length > 31) return TOO_WIDE;
  const turns = playGame(setting);
  async function solver(walker: Walker): Promise<(turn: string) => number> {
    const { findMoves } = await freshWalks();
    let hash = 0;
    const onMove: walks.MoveListener = (row, column, word, length) => {
      hash = Math.imul(hash, 31) + row + column + (word[length - 1] ?? 0) + length | 0;
    };
    return (turn) => {
      const { boards = [], rack = [] } = turns[Number(turn)] ?? {};
      hash = 0;
      for (const board of boards) findMoves(walker, board, rack, onMove);
      return hash;
    };
  }
  return {
    queries: Object.keys(turns),
    ours: await solver(dictionary.walker()),
    theirs: await solver(typedTrie(words, alphabet, hasMasks)),
  };
}

async function square(setting: Setting, hasMasks: boolean): Promise<Sides | string> {
  const { alphabet, engine } = setting;
  if (alphabet.length > 31) return TOO_WIDE;
  const words = setting.words.filter(({ length }) => length === SQUARE);
  async function filler(walker: Walker): Promise<(letter: string) => number> {
    const { fillSquare } = await freshWalks();
    return (letter) => fillSquare(walker, SQUARE, alphabet.indexOf(letter), PLACEMENTS);
  }
  return {
    queries: [...new Set(words.map((word) => word.charAt(0)))].slice(0, 4),
    ours: await filler(engine.compile(words, setting).walker()),
    theirs: await filler(typedTrie(words, alphabet, hasMasks)),
  };
}

export const WALK_CASES: readonly Case[] = [
  duel("walker, Scrabble moves", "µs", ["Trie", 1, 2], (setting) => scrabble(setting, false)),
  duel(
    "walker, Scrabble moves",
    "µs",
    ["Masked trie", undefined, 1],
    (setting) => scrabble(setting, true),
  ),
  duel("walker, 5×5 fill", "ms", ["Trie", 1, 2], (setting) => square(setting, false)),
  duel("walker, 5×5 fill", "ms", ["Masked trie", undefined, 1], (setting) => square(setting, true)),
];
