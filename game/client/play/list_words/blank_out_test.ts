import assert from "node:assert/strict";
import { test } from "node:test";
import { blankOut, hideOthers } from "./blank_out.ts";

for (
  const [text, word, blanked] of [
    ["Reign on: she reigns.", "reign", "___ on: she ___s."],
    ["Two cats, one cat, a bobcat", "cat", "Two ___s, one ___, a bobcat"],
    ["She goes to get good", "go", "She ___es to get good"],
    ["I don’t know.", "don't", "I ___ know."],
    ["A cat and a hat", "a", "___ cat and ___ hat"],
    ["We co‑operate.", "co-operate", "We ___."],
    ["Le cœur bat. Mon cœur aussi.", "le cœur", "___ bat. Mon ___ aussi."],
    ["L’école est là", "École", "L’___ est là"],
  ]
) {
  test(`${word} is blanked out of "${text}"`, () => assert.equal(blankOut(text, word), blanked));
}

test("a sentence hides the words that are still to be asked", () => {
  const others = [{ text: "there" }, { text: "it's" }, { text: "une école" }];
  assert.equal(hideOthers("There, it’s therefore l’école.", others), "…, … therefore l’….");
});
