import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { familiarWords, readEdition } from "./editions.ts";
import { unusedWords } from "./english.ts";

const lists = readEdition(2);
const familiar = familiarWords(lists, 2);
const tiers = { ...lists, familiar };
const sets = ["children", "familiar", "common", "accepted"]
  .map((name) => [name, new Set(tiers[name])]);

test("edition 2 never changes, since recorded runs depend on every word of it", () => {
  assert.equal(
    createHash("sha256").update(JSON.stringify(tiers)).digest("hex"),
    "64d72fd312f53954e0443eb778d2564dff24f89d6e15650f80daff99bf492422",
  );
});

test("every word that scored in edition 1 still does", () => {
  const accepted = new Set(lists.accepted);
  assert.deepEqual(readEdition(1).accepted.filter((word) => !accepted.has(word)), []);
});

const EXAMPLES = [
  ["forms that nobody uses", "accepted", "modicums balds brilliants hided automobiled sames"],
  ["words that players missed", "accepted", "ube bae lede eval grr mmm ahi fem tix"],
  ["rare words that everyone knows", "common", "aardvark modicum juiced"],
  ["frequent words", "familiar", "weight reign generator"],
  ["rarely written words that children say", "children", "quacked yummiest oinked"],
];

for (const [kind, tier, words] of EXAMPLES) {
  test(`the smallest tier of ${kind} is ${tier}`, () => {
    for (const word of words.split(" ")) {
      assert.equal(sets.find(([, set]) => set.has(word))?.[0], tier, word);
    }
  });
}

test("a word is unused if it is very rare, or a rare form of a far commoner one", () => {
  const zipfs = { same: 5.8, sames: 2, peace: 5, peaces: 2.3, tureen: 1.7, tureens: 1.2 };
  const frequencies = new Map(Object.entries(zipfs));
  const words = [...frequencies.keys(), "modicums"];
  assert.deepEqual(unusedWords(words, frequencies), ["sames", "tureens", "modicums"]);
});
