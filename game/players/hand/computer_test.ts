import assert from "node:assert/strict";
import { test } from "node:test";
import { winRate } from "../../../scripts/playtest/hands.ts";
import { play, startHand } from "../../rules/hand/testing.ts";
import { STRENGTHS } from "../../rules/hand/settings.ts";
import { computerWords } from "./computer.ts";
import { edition } from "../../rules/testing.ts";

test("each strength plays only words that it knows and that the rules accept", () => {
  const tiers = { beginner: "children", skilled: "common", master: "clean" };
  for (const strength of STRENGTHS) {
    for (let seed = 0; seed < 60; seed++) {
      const session = startHand({ difficulty: ["easy", "normal", "hard"][seed % 3] }, seed);
      const { lexicon } = session.context;
      const words = computerWords(lexicon, session.state.attempt.deal, strength);
      for (const { word } of words) play(session, word);
      assert.deepEqual(session.outcome.words, words);
      assert.ok(words.every(({ word }) => lexicon[tiers[strength]].has(word)));
    }
  }
});

for (const difficulty of ["normal", "hard"]) {
  test(`on ${difficulty}, each strength beats the one below in 60% of ten-hand matches`, () => {
    for (const [weaker, stronger] of [["beginner", "skilled"], ["skilled", "master"]]) {
      const rate = winRate(edition, difficulty, 200, [weaker, stronger]);
      assert.ok(rate >= 0.6, `${stronger} beats ${weaker} in ${rate}`);
    }
  });
}

test("a draw is not a win", () => {
  assert.equal(winRate(edition, "normal", 5, ["skilled", "skilled"]), 0);
});

test("the beginner can be beaten on Easy, where every hand is a children's word", () => {
  assert.equal(winRate(edition, "easy", 20, ["beginner", "skilled"]), 1);
});

test("on Easy the skilled computer overlooks some whole-hand words, but not in an old match", () => {
  const hands = Array.from({ length: 60 }, (_, seed) => startHand({ difficulty: "easy" }, seed));
  const wholeHands = (version) =>
    hands.filter(({ state, context }) =>
      computerWords(context.lexicon, state.attempt.deal, "skilled", version)[0].word.length === 5
    ).length;
  assert.equal(wholeHands(1), 60);
  assert.ok(wholeHands(2) > 30 && wholeHands(2) < 50);
});
