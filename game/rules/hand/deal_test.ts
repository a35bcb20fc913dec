import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { createLexicon } from "../lexicon.ts";
import { createSetup } from "../session.ts";
import { edition } from "../testing.ts";
import { dealHand } from "./deal.ts";
import { shortageOf, without } from "./rack.ts";
import { HAND } from "./rules.ts";

const SEEDS = 10_000;
const common = edition.words.tier("common");
const children = edition.words.tier("children");

function dealer(choices) {
  const { settings } = createSetup(HAND, 0, choices);
  const lexicon = createLexicon(edition, settings);
  return (seed, hand = 0) => dealHand({ rules: HAND, seed, settings, lexicon }, hand);
}

function dealMany(choices, count = SEEDS) {
  const deal = dealer(choices);
  return Array.from({ length: count }, (_, seed) => deal(seed, seed % 5));
}

/** A plain search, so that the dealer's own solver does not vouch for it. */
function canBePlayedOut(letters, shortest, lists) {
  return letters === "" ||
    lists.flatMap((list) => list.wordsFrom(letters)).some((word) =>
      word.length >= shortest && word.includes(letters[0]) &&
      canBePlayedOut(without(letters, word), shortest, lists)
    );
}

function hasVowels(letters) {
  return letters.replace(/[^aeiou]/g, "").length >= Math.floor(letters.length / 3);
}

function assertPromise(deal, size, shortest) {
  assert.deepEqual([deal.letters.length, deal.size, deal.shortest], [size, size, shortest]);
  assert.ok(hasVowels(deal.letters), deal.letters);
  assert.ok(canBePlayedOut(deal.letters, shortest, [common]), deal.letters);
}

test("Easy deals five letters that spell a children's word, jumbled", () => {
  const deals = dealMany({ difficulty: "easy" });
  for (const deal of deals) {
    assertPromise(deal, 5, 2);
    assert.equal(children.longestLength(deal.letters), 5, deal.letters);
    assert.equal(edition.words.has(deal.letters), false, deal.letters);
  }
  assert.ok(new Set(deals.map(({ letters }) => children.longestFrom(letters))).size > 500);
});

test("Normal deals seven letters that common words use up, as one word half the time", () => {
  const deals = dealMany({});
  for (const deal of deals) assertPromise(deal, 7, 2);
  const share = deals.filter(({ letters }) => common.longestLength(letters) === 7).length / SEEDS;
  assert.ok(Math.abs(share - 0.5) < 0.02, `${share}`);
});

test("Hard deals ten letters that common words of four or more use up", () => {
  for (const deal of dealMany({ difficulty: "hard" })) assertPromise(deal, 10, 4);
});

test("Custom keeps the promise at every size and shortest word", () => {
  for (let size = 3; size <= 15; size++) {
    for (let shortest = 2; shortest <= size; shortest++) {
      for (const deal of dealMany({ custom: { size, shortest } }, 2)) {
        assertPromise(deal, size, shortest);
      }
    }
  }
});

test("a given hand comes first, as it was written, and later hands are dealt", () => {
  const deal = dealer({ letters: "cat", difficulty: "hard" });
  assert.partialDeepStrictEqual(deal(1), { letters: "cat", size: 3, shortest: 3, ownWord: null });
  assert.deepEqual(deal(1, 1), dealer({ difficulty: "hard" })(1, 1));
});

test("every word of an own list comes up before any comes again", () => {
  const ownWords = ["because", "friend", "ox", "rhythm", "necessary", "friend"];
  const deal = dealer({ ownWords });
  for (const first of [0, 5]) {
    const words = [0, 1, 2, 3, 4].map((hand) => deal(7, first + hand).ownWord);
    assert.deepEqual(words.sort(), [...new Set(ownWords)].sort());
  }
});

test("a hand grows only as far as its own word needs", () => {
  const cases = [
    ["cat", "easy", 5],
    ["necessary", "easy", 9],
    ["friend", "normal", 7],
    ["rhythm", "normal", 8],
    ["ox", "hard", 10],
  ];
  for (const [word, difficulty, size] of cases) {
    assert.equal(dealer({ ownWords: [word], difficulty })(3).size, size, word);
  }
});

test("an own list of any shape gives hands that hold its word and can be played out", async () => {
  const word = fc.oneof(
    fc.stringMatching(/^[a-z]{2,15}$/, { size: "max" }),
    fc.constantFrom("ox", "qq", "strengths", "tsktsk", "acknowledgement", "zzzzzzzzzzzzzzz"),
  );
  const custom = fc.integer({ min: 3, max: 15 }).chain((size) =>
    fc.record({ size: fc.constant(size), shortest: fc.integer({ min: 2, max: size }) })
  );
  const settings = fc.record({
    ownWords: fc.array(word, { minLength: 1, maxLength: 4 }),
    difficulty: fc.constantFrom("easy", "normal", "hard"),
    custom: fc.option(custom, { freq: 2 }),
  });
  await fc.assert(
    fc.property(settings, fc.nat(), (choices, seed) => {
      const { letters, size, shortest, ownWord } = dealer(choices)(seed);
      assert.ok(choices.ownWords.includes(ownWord) && ownWord.length >= shortest);
      assert.equal(shortageOf(letters, ownWord), undefined);
      assert.ok(size === letters.length && size <= 15);
      const lists = [edition.engine.compile(choices.ownWords), common];
      assert.ok(canBePlayedOut(letters, shortest, lists));
      assert.ok(hasVowels(letters) || size === ownWord.length);
    }),
    { seed: 3, numRuns: 150 },
  );
});
