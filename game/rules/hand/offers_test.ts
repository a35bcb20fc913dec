import assert from "node:assert/strict";
import { test } from "node:test";
import { totalPoints } from "../rules.ts";
import { edition } from "../testing.ts";
import { firstHint } from "./hint.ts";
import { bestPlay, offers } from "./offers.ts";
import { jumbled, tilesOf } from "./rack.ts";
import { startHand } from "./testing.ts";

const { context } = startHand();
const { lexicon } = context;
const rude = edition.words.words().filter((word) => !lexicon.clean.has(word));
const holding = (letters, shortest = 2) => ({
  letters,
  size: letters.length,
  shortest,
  bonus: 50,
  language: "en",
});

test("no never-suggest word is offered, even from its own letters or an own list", () => {
  assert.ok(rude.length > 0);
  const ownWords = rude.filter((word) => word.length <= 15);
  const own = startHand({ ownWords }).context;
  for (const word of ownWords) {
    assert.ok(!offers(own.lexicon, holding(word), "clean").includes(word), word);
    assert.notEqual(firstHint(own, holding(word))?.word, word);
  }
});

test("a shuffled rack does not read as a rude word", () => {
  const random = { state: 1 };
  for (const word of rude.filter(({ length }) => length === 4)) {
    for (let round = 0; round < 10; round++) {
      const text = jumbled(tilesOf(`${word}e`), random, lexicon).map((tile) => tile.letter);
      assert.ok(!text.join("").includes(word), word);
    }
  }
});

test("the best from all words is at least the best from common ones", () => {
  const hand = holding("waybill");
  assert.deepEqual(bestPlay(lexicon, hand, "clean"), [{ word: "waybill", points: 155 }]);
  const familiar = bestPlay(lexicon, hand, "common");
  assert.ok(familiar.every(({ word }) => lexicon.common.has(word)));
  assert.ok(totalPoints(familiar) > 0 && totalPoints(familiar) < 155);
});

test("of anagrams, the most familiar is offered", () => {
  assert.ok(lexicon.clean.has("shero") || lexicon.clean.has("hoers"));
  assert.equal(bestPlay(lexicon, holding("eohrs"), "clean")[0].word, "horse");
});

test("a word of exactly the shortest length is offered, and none shorter", () => {
  assert.deepEqual(offers(lexicon, holding("quiz", 4), "clean"), ["quiz"]);
  assert.deepEqual(offers(lexicon, holding("quizz", 5), "clean"), []);
});
