// For a long run: FUZZ_RUNS=200000 FUZZ_SEED=7 deno test -A --no-check game/formats/word_list
import assert from "node:assert/strict";
import process from "node:process";
import { test } from "node:test";
import * as fc from "fast-check";
import { decodeFile } from "./decode.ts";
import { readWordList, REASONS, WordListError } from "./mod.ts";

const RUNS = {
  numRuns: Number(process.env.FUZZ_RUNS ?? 500),
  seed: Number(process.env.FUZZ_SEED ?? 1),
};
const read = (source) => readWordList(source, { longestWord: 15 });

// The ending keeps these apart from the words that headings are known by.
const word = fc.stringMatching(/^[a-z]{1,10}$/).map((start) => `${start}qz`);
const scrap = fc.constantFrom(
  ...'\n \n \n \r\n , , ; \t | " " \' ( ) [ : - — 1. 23 • # _ = é я 🙂'.split(" "),
  ...[" ", " ", "  ", ", ", " - ", ": ", " and ", "Word", "Week 1", "Name:", "Meaning"],
);
const jumble = fc.array(fc.oneof(word.map((text) => ` ${text} `), word, scrap, scrap), {
  maxLength: 40,
  size: "max",
}).map((parts) => parts.join(""));

test("any bytes or text give playable words or a named error", async () => {
  const source = fc.oneof(fc.uint8Array(), fc.string({ unit: "binary" }), jumble);
  await fc.assert(
    fc.asyncProperty(source, async (source) => {
      try {
        const { words, leftOut } = read(
          typeof source === "string" ? source : await decodeFile(source),
        );
        assert.ok(words.every((word) => /^[a-z]{2,15}$/.test(word)));
        assert.equal(new Set(words).size, words.length);
        assert.ok(leftOut.every(({ line, text, reason }) => line > 0 && text && reason in REASONS));
      } catch (error) {
        if (!(error instanceof WordListError)) throw error;
      }
    }),
    RUNS,
  );
});

test("no word of a jumble is dropped in silence", async () => {
  await fc.assert(
    fc.property(jumble, (text) => {
      const { words, leftOut, table } = read(text);
      const hasUnreadColumn = table && table.chosen.length < table.columns.length;
      fc.pre(!hasUnreadColumn && !leftOut.some(({ text }) => text.endsWith("…")));
      const told = [...words, ...leftOut.map(({ text }) => text)].join(" ");
      for (const [word] of text.matchAll(/(?<= )[a-z]+qz(?= )/g)) {
        assert.ok(told.includes(word), word);
      }
    }),
    RUNS,
  );
});

test("words come back as they went in, however they are set out", async () => {
  const dress = fc.constantFrom(
    (word) => word,
    (word) => word.toUpperCase(),
    (word) => `"${word}"`,
    (word, index) => `${index + 1}. ${word}`,
    (word) => `• ${word}`,
  );
  await fc.assert(
    fc.property(
      fc.uniqueArray(word, { minLength: 1, maxLength: 30, size: "max" }),
      dress,
      fc.constantFrom("\n", "\n\n", ",", ", ", ";", "\t", " ", "   "),
      fc.integer({ min: 1, max: 30 }),
      fc.constantFrom("", "Week 4 spellings\r\n"),
      (words, dress, separator, perLine, title) => {
        // Two words over one are "ice cream" over "cat", and are rightly left out as a phrase.
        fc.pre(!(separator.startsWith(" ") && perLine === 2 && words.length === 3));
        const text = words.map(dress)
          .map((entry, index) => entry + ((index + 1) % perLine ? separator : "\r\n")).join("");
        assert.deepEqual(read(title + text).words, words);
      },
    ),
    RUNS,
  );
});
