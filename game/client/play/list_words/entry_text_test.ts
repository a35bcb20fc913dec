import assert from "node:assert/strict";
import { test } from "node:test";
import { contractionClue, toSpeech } from "./entry_text.ts";

test("a contraction is told from the word that it sounds like, and a possessive is not one", () => {
  const clues = ["It’s", "they're", "girl’s"].map(contractionClue);
  assert.deepEqual(clues, ["short for it is", "short for they are", undefined]);
});

test("a word is said as its teacher wrote its sound, and then its sentence or else its clue", () => {
  assert.deepEqual(toSpeech({ text: "read", say: "red", clue: "I ___ it" }), ["red", "I red it"]);
  assert.deepEqual(toSpeech({ text: "CAT", clue: "a pet", sentence: "Hi." }), ["cat", "Hi."]);
});
