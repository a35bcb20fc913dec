import assert from "node:assert/strict";
import { test } from "node:test";
import { emptySave } from "../save.ts";
import { MAX_KEPT, withAdditions, WORD_BOOK } from "./word_book.ts";

const EMPTY = emptySave(WORD_BOOK);
const words = (points) => Object.entries(points).map(([word, points]) => ({ word, points }));
const run = (at, replay = "") => ({
  id: `r${at}`,
  game: "rain",
  difficulty: "easy",
  score: 1,
  at,
  replay,
});

test("a word is kept once, with the most that it has scored, best first", () => {
  const book = withAdditions(EMPTY, { found: words({ art: 3, constructor: 15 }) });
  const { found } = withAdditions(book, { found: words({ art: 9, constructor: 2, ox: 18 }) });
  assert.deepEqual(found, words({ ox: 18, constructor: 15, art: 9 }));
});

test("a missed word leaves when it is found, and does not come back", () => {
  let book = withAdditions(EMPTY, { missed: words({ quartz: 24, jinx: 18 }) });
  book = withAdditions(book, { found: words({ jinx: 18 }) });
  book = withAdditions(book, {
    missed: [{ word: "fuzz", points: 25, tiles: [1] }, ...words({ jinx: 18 })],
  });
  assert.deepEqual(book.missed, words({ fuzz: 25, quartz: 24 }));
});

test("old runs keep their scores when their replays make room for new ones", () => {
  const half = "x".repeat(MAX_KEPT.replayCharacters / 2);
  const { runs } = withAdditions(EMPTY, { runs: [run(1, half), run(3, half), run(2, half)] });
  assert.deepEqual(runs, [run(3, half), run(2, half), run(1)]);
});

test("a full book drops its least word and its oldest run", () => {
  const found = Array.from(
    { length: MAX_KEPT.found + 1 },
    (_, n) => ({ word: `w${n}`, points: n }),
  );
  const runs = Array.from({ length: MAX_KEPT.runs + 1 }, (_, at) => run(at));
  const book = withAdditions(EMPTY, { found, runs });
  assert.deepEqual([book.found.at(-1).points, book.runs.at(-1).at], [1, 1]);
});
