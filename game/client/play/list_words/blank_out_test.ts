import assert from "node:assert/strict";
import { test } from "node:test";
import { blankOut } from "./blank_out.ts";

for (
  const [text, word, blanked] of [
    ["Reign on: she reigns.", "reign", "___ on: she ___s."],
    ["I don’t know.", "don't", "I ___ know."],
    ["A cat and a hat", "a", "___ cat and ___ hat"],
    ["We co‑operate.", "co-operate", "We ___."],
    ["Le cœur bat. Mon cœur aussi.", "le cœur", "___ bat. Mon ___ aussi."],
    ["L’école est là", "École", "L’___ est là"],
  ]
) {
  test(`${word} is blanked out of "${text}"`, () => assert.equal(blankOut(text, word), blanked));
}
