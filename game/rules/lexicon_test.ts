import assert from "node:assert/strict";
import { test } from "node:test";
import { ENGLISH } from "./language.ts";
import { letterValue } from "./letters.ts";
import { createLexicon, refusalOf, wordStatus } from "./lexicon.ts";
import { edition } from "./testing.ts";

const lexiconWith = (settings) =>
  createLexicon(edition, { family: false, ownWords: [], language: "en", ...settings });

test("letters have their fixed values, in either case", () => {
  const byValue = Object.groupBy(
    ENGLISH.alphabet.toUpperCase(),
    (letter) => letterValue(letter, ENGLISH),
  );
  assert.deepEqual(
    Object.entries(byValue).map(([value, letters]) => value + letters.join("")),
    ["1AEILNORSTU", "2DG", "3BCMP", "4FHVWY", "5K", "8JX", "10QZ"],
  );
});

for (
  const [text, shortest, status, settings] of [
    ["", 2, "prefix"],
    ["rai", 4, "prefix"],
    ["rain", 4, "word"],
    ["rain", 5, "prefix"],
    ["rainx", 2, "dead-end"],
    ["characteristica", 2, "dead-end"],
    ["zzq", 2, "prefix", { ownWords: ["zzqx"] }],
    ["zzqx", 2, "word", { ownWords: ["zzqx"] }],
    ["fuck", 2, "dead-end", { family: true }],
  ]
) {
  test(`"${text}" is a ${status} where words need ${shortest} letters`, () => {
    const lexicon = lexiconWith(settings);
    assert.equal(wordStatus(lexicon, text, shortest), status);
    assert.equal(refusalOf(lexicon, text, shortest) === undefined, status === "word");
  });
}

test("a word of over fifteen letters does not score", () => {
  assert.ok(edition.words.has("characteristically"));
  assert.equal(refusalOf(lexiconWith(), "characteristically", 2), "not-a-word");
});
