import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { familiarWords, readEdition } from "./editions.ts";

const lists = readEdition(3);
const tiers = { ...lists, familiar: familiarWords(lists, 3) };
const sets = ["children", "familiar", "common", "accepted"]
  .map((name) => [name, new Set(tiers[name])]);
const tierOf = (word) => sets.find(([, set]) => set.has(word))?.[0];

test("edition 3 never changes, since recorded runs depend on every word of it", () => {
  assert.equal(
    createHash("sha256").update(JSON.stringify(tiers)).digest("hex"),
    "14e45839d82e022688b366aff626ce2f5dc26f8cafefb38ecd3e3737356b4d00",
  );
});

test("edition 3 scores the words of edition 2", () => {
  assert.deepEqual(lists.accepted, readEdition(2).accepted);
});

for (
  const [tier, words] of [
    ["children", "coloured colored centred centered tyre tire ploughed plowed maths math"],
    ["familiar", "memorise memorize odour odor councillor councilor artefact artifact"],
    ["common", "hypnotises hypnotizes snowplough snowplow"],
  ]
) {
  test(`a word that is ${tier} in one spelling is so in the other`, () => {
    for (const word of words.split(" ")) assert.equal(tierOf(word), tier, word);
  });
}

test("every common word in -ize or -yze shares its tier with its British spelling", () => {
  const apart = lists.common.filter((word) => {
    const british = word.replace(/(?<=...[iy])z(?=e[ds]?$|ing$|ations?$)/, "s");
    return tierOf(british) !== undefined && tierOf(british) !== tierOf(word);
  });
  assert.deepEqual(apart, []);
});
