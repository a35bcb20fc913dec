import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { readWordList } from "./mod.ts";
import { writeEntries } from "./write.ts";

const word = fc.oneof(
  fc.constantFrom("word", "words", "spelling", "vocabulary", "keyword", "name", "total", "week"),
  fc.stringMatching(/^[a-z]{2,15}$/),
);

test("a written list reads back whole, even if its words could be headings", async () => {
  await fc.assert(
    fc.property(fc.uniqueArray(word), (words) => {
      const list = readWordList(writeEntries(words.map((text) => ({ text }))), { longestWord: 15 });
      assert.deepEqual([list.words, list.leftOut], [words, []]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
