import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { edition } from "../testing.ts";
import { shortageOf, without } from "./rack.ts";
import { sumOf } from "./score.ts";
import { bestSplit, usesUp } from "./split.ts";

/** Tries every sequence of words, with no memory and no pruning. */
function bruteForce(letters, words, pointsOf) {
  const playable = words.filter((word) => !shortageOf(letters, word));
  return playable.reduce((best, word, index) => {
    const rest = bruteForce(without(letters, word), playable.slice(index), pointsOf);
    return Math.max(best, pointsOf(word) + rest);
  }, 0);
}

function assertOptimal(letters, words) {
  const pointsOf = (word) =>
    sumOf(word, { size: letters.length, bonus: 50, language: "en" }).points;
  const split = bestSplit(letters, words, pointsOf);
  assert.ok(split.every((word) => words.includes(word)));
  assert.equal(shortageOf(letters, split.join("")), undefined);
  const total = split.reduce((sum, word) => sum + pointsOf(word), 0);
  assert.equal(total, bruteForce(letters, words, pointsOf));
}

function text(alphabet, minLength, maxLength) {
  return fc.string({ unit: fc.constantFrom(...alphabet), minLength, maxLength, size: "max" });
}

test("the split scores what brute force does, on English", async () => {
  const hands = text("aaeeeiioourstlnndgbcmpfhwykqz", 3, 10);
  await fc.assert(
    fc.property(hands, (letters) => assertOptimal(letters, edition.words.wordsFrom(letters))),
    { seed: 1, numRuns: 300 },
  );
});

test("the split scores what brute force does, on up to 15 letters with many repeats", async () => {
  const lists = fc.array(text("abkqz", 2, 6), { maxLength: 25, size: "max" });
  await fc.assert(
    fc.property(text("abkqz", 8, 15), lists, (letters, words) => {
      assertOptimal(letters, words.filter((word) => !shortageOf(letters, word)));
    }),
    { seed: 2, numRuns: 300 },
  );
});

test("the best single word is passed over when two others earn more", () => {
  const pointsOf = (word) => sumOf(word, { size: 9, bonus: 50, language: "en" }).points;
  assert.ok(pointsOf("zebra") > Math.max(pointsOf("zoo"), pointsOf("baker")));
  assert.deepEqual(bestSplit("zebraookr", ["zebra", "zoo", "baker"], pointsOf), ["baker", "zoo"]);
});

test("a word is played twice if its letters are held twice", () => {
  assert.deepEqual(bestSplit("catcat", ["cat"], (word) => word.length), ["cat", "cat"]);
});

test("letters are used up only if none is left", () => {
  assert.equal(usesUp("catdog", ["cog", "cat", "dog"]), true);
  assert.equal(usesUp("catdogs", ["cog", "cat", "dog"]), false);
  assert.equal(usesUp("qqq", []), false);
});

test("the short cut in using up letters agrees with the search", () => {
  const letters = fc.string({ unit: fc.constantFrom(..."aeinqrstuz"), maxLength: 12 });
  fc.assert(
    fc.property(letters, fc.integer({ min: 2, max: 5 }), (letters, shortest) => {
      const words = edition.words.tier("common").wordsFrom(letters)
        .filter(({ length }) => length >= shortest);
      const used = bestSplit(letters, words, ({ length }) => length).join("");
      assert.equal(usesUp(letters, words), used.length === letters.length);
    }),
    { seed: 1, numRuns: 400 },
  );
});
