import assert from "node:assert/strict";
import { test } from "node:test";
import { lookUp, parseShard, shardName } from "../../game/formats/definitions.ts";
import { readOurMeanings } from "../lists/define.ts";
import { readEdition } from "../lists/editions.ts";
import { LONGEST_GLOSS } from "../lists/glosses.ts";
import { definitionsStep } from "./definitions.ts";

const lists = readEdition(1);
const files = await definitionsStep.make();
const shards = new Map(Object.entries(files).map(([name, text]) => [name, parseShard(text)]));
const define = (word) => lookUp(shards.get(shardName(word)), word);

const glosses = new Map(
  [...shards.values()].flatMap(({ entries }) =>
    entries.flatMap(([, , gloss, words]) => words.split(" ").map((word) => [word, gloss]))
  ),
);
const whoseGloss = (words, test) => words.filter((word) => test(glosses.get(word) ?? "", word));

test("every pair of letters has a shard, so that no lookup asks for a missing file", () => {
  assert.equal(shards.size, 26 * 26);
  assert.equal(define("qzx"), undefined);
});

for (const [tier, least] of [["children", 0.995], ["common", 0.97]]) {
  test(`at least ${least * 100}% of the ${tier} tier has a definition`, () => {
    const share = whoseGloss(lists[tier], Boolean).length / lists[tier].length;
    assert.ok(share >= least, String(share));
  });
}

test("every two-letter word has a definition", () => {
  assert.deepEqual(whoseGloss(lists.accepted, (gloss, word) => word.length === 2 && !gloss), []);
});

const EXAMPLES = [
  ["tiger", /feline/],
  ["at", /place or time/],
  ["the", /before a noun/],
  ["chess", /board game/],
  ["donkey", /long ears/],
  ["qi", /life force/],
  ["building", /roof and walls/],
  ["news", /recent/],
  ["mice", /rodent/, "mouse"],
  ["went", /move/, "go"],
  ["was", /exist/, "be"],
  ["eyes", /sight/, "eye"],
  ["dug", /earth/, "dig"],
  ["hugging", /arms/, "hug"],
  ["ducks", /bird/, "duck"],
  ["ducked", /lower the head/, "duck"],
  ["happiest", /joy/, "happy"],
  ["shit", /^a rude word$/],
];

for (const [word, gloss, formOf] of EXAMPLES) {
  test(`${word} is defined as ${gloss.source}${formOf ? `, a form of ${formOf}` : ""}`, () => {
    assert.match(define(word).gloss, gloss);
    assert.equal(define(word).formOf, formOf);
  });
}

test("no children's word is given an adult sense", () => {
  const adult =
    /\b(?:sex\w*|erotic|intercourse|prostitut\w*|genital\w*|liquor|whiskey|drunk|drugs?|tobacco|cigar\w*|murder\w*)\b/;
  assert.deepEqual(whoseGloss(lists.children, (gloss) => adult.test(gloss)), []);
});

test("no gloss holds a rude word or explains a slur", () => {
  const rude = new Set(lists.neverSuggest);
  const isRude = (gloss) =>
    gloss.split(/\W+/).some((word) => rude.has(word)) ||
    /(?:offensive|obscene|derogatory|disparaging) (?:term|name)s? for/.test(gloss);
  assert.deepEqual(whoseGloss(lists.accepted, isRude), []);
});

test("every gloss is short and has no example left in it", () => {
  assert.deepEqual(whoseGloss(lists.accepted, (gloss) => gloss.length > LONGEST_GLOSS), []);
  assert.deepEqual(whoseGloss(lists.accepted, (gloss) => /[;:] *"/.test(gloss)), []);
});

test("nearly every children's word has a clue, and no clue holds its word", () => {
  const clues = lists.children.map((word) => [word, define(word)?.clue]).filter(([, clue]) => clue);
  assert.ok(clues.length > lists.children.length * 0.98, String(clues.length));
  assert.deepEqual(
    clues.filter(([word, clue]) => clue.toLowerCase().split(/[^a-z]+/).includes(word)),
    [],
  );
});

test("each of our glosses is for a word that scores, and is the only one of its kind", () => {
  const accepted = new Set(lists.accepted);
  const ours = readOurMeanings().map(({ headword, part }) => [headword, `${headword} ${part}`]);
  assert.deepEqual(ours.filter(([headword]) => !accepted.has(headword)), []);
  const repeats = [...Map.groupBy(ours, ([, kind]) => kind)].filter(([, all]) => all.length > 1);
  assert.deepEqual(repeats.map(([kind]) => kind), []);
});
