import assert from "node:assert/strict";
import { test } from "node:test";
import { play, startHand } from "../../../rules/hand/testing.ts";
import { describe, hintText } from "./wording.ts";

test("a played word is answered with its sum, or with the cause of its refusal", () => {
  const cases = [
    [{ letters: "waybill" }, "waybill", "waybill: 15 × 7 + 50 = 155. Score 155. No letters left."],
    [{ letters: "aqllmui" }, "quail", "quail: 14 × 5 = 70. Score 70. 2 letters: L, M."],
    [{ letters: "cats", ownWords: ["cat"] }, "cat", /^cat, on your list: /],
    [{ letters: "aple" }, "apple", "No second P in this hand."],
    [{ letters: "aple" }, "plum", "No U in this hand."],
    [{ letters: "aaaaab" }, "aaaaaa", "No further A in this hand."],
    [{ letters: "aple" }, "lpae", "LPAE is not a word."],
    [{ letters: "aple", difficulty: "hard" }, "ape", "Too short: use 4 letters or more."],
  ];
  for (const [settings, word, expected] of cases) {
    const session = startHand(settings);
    const said = describe(play(session, word), session.context.lexicon);
    if (expected instanceof RegExp) assert.match(said, expected);
    else assert.equal(said, expected);
  }
});

test("each hint gives away only its own step", () => {
  assert.deepEqual(
    ["length", "first-letter", "word"].map((step) => hintText({ word: "zebra", step })),
    ["There is a word of 5 letters", "A word of 5 letters starts with Z", "Try ZEBRA"],
  );
});
