import assert from "node:assert/strict";
import { test } from "node:test";
import { bytesOf, makeSave, parseSave } from "../save.ts";
import { HUNTS, mergeHunts } from "./hunts.ts";
import { MAX_BYTES } from "./own_lists.ts";
import { mergeCards, PRACTICE } from "./practice.ts";
import { MAX_RECORDS } from "./runs.ts";
import { MAX_SCORES, SCORES, withEntry } from "./scores.ts";
import { MAX_KEPT, NEW_WORDS, withAdditions, WORD_BOOK } from "./word_book.ts";

const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const word = (index) => `ä${index}`.padEnd(10, "e");
const id = (index) => `${index}`.padEnd(24, "0");
const at = 1_800_000_000_000;

const score = (index) => ({
  id: id(index),
  game: "spelldown",
  board: `normal, fr, ${index % 20}`,
  name: "Анастасия К.",
  score: 10_000 + index,
  bestWord: word(index),
  at,
});

const BOOK = withAdditions({ found: [], missed: [], runs: [] }, {
  found: many(30_000, (index) => ({ word: word(index), points: 100, language: "de" })),
  runs: many(3000, (index) => ({
    id: id(index),
    game: "spelldown",
    difficulty: "normal",
    kind: "normal, fr",
    score: 10_000,
    par: 10_000,
    at,
    replay: "x".repeat(2000),
  })),
});

test("every save at its limit leaves room in 5 MB for entries, dailies and seats", () => {
  const card = (index) => ({
    word: word(index),
    language: "de",
    notes: { clue: "ü".repeat(200) },
    step: 0,
    due: "2027-01-01",
  });
  const noted = { words: [BOOK.found[0]], isMissed: false, date: "2027-01-01" };
  const hunt = (index) => ({ hand: `de ${index}`, found: many(500, word) });
  const sizes = [
    MAX_BYTES.lists,
    MAX_BYTES.drafts,
    MAX_RECORDS.characters,
    ...[
      makeSave(WORD_BOOK, BOOK),
      makeSave(NEW_WORDS, many(MAX_KEPT.newWords, () => noted)),
      makeSave(PRACTICE, mergeCards(many(3000, card), [])),
      makeSave(HUNTS, mergeHunts(many(20, hunt), [])),
      makeSave(SCORES, many(MAX_SCORES, score)),
    ].map(bytesOf),
  ];
  const left = 5 * 2 ** 20 - sizes.reduce((sum, size) => sum + size);
  assert.ok(left > 700_000, `${left} bytes are left by ${sizes}`);
});

test("a packed word book reads back whole, with a later release's fields", () => {
  const book = {
    ...BOOK,
    found: [...BOOK.found.slice(0, 9), { word: "cat", points: 3, as: "Cat" }],
  };
  assert.deepEqual(parseSave(WORD_BOOK, makeSave(WORD_BOOK, book)), book);
});

test("full boards drop the last entry of the longest for a new one", () => {
  const full = [...many(MAX_SCORES - 1, score), { ...score(0), id: "alone", board: "easy" }];
  const after = withEntry(full, { ...score(0), id: "new", board: "hard" });
  assert.deepEqual(full.filter((entry) => !after.includes(entry)), [score(0)]);
  assert.equal(after.length, MAX_SCORES);
});

test("a text is as large as the browser that counts most would have it", () => {
  assert.deepEqual(["cat", "été", "it’s", "猫"].map(bytesOf), [3, 5, 8, 3]);
});

test("hunts that a release saved past today's limit are imported whole", () => {
  const hunts = many(20, (index) => ({ hand: `de ${index}`, found: many(500, word) }));
  assert.deepEqual(mergeHunts([], hunts), hunts);
});
