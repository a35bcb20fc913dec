import assert from "node:assert/strict";
import { test } from "node:test";
import { lookUp, parseShard, shardName } from "../../game/formats/definitions.ts";
import { readOurMeanings } from "../lists/define.ts";
import { editionNumbers, readCommonest, readEdition } from "../lists/editions.ts";
import { isCircular, MAX_GLOSS_LENGTH, UNFIT } from "../lists/glosses.ts";
import { definitionsStep } from "./definitions.ts";

const newest = Math.max(...editionNumbers());
const lists = readEdition(newest);
const english = Object.entries(await definitionsStep.make()).filter(([name]) =>
  !name.includes("-")
);
const shards = new Map(english.map(([name, text]) => [name, parseShard(text)]));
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

for (const edition of editionNumbers()) {
  test(`every common word of edition ${edition} has a definition`, () => {
    assert.deepEqual(whoseGloss(readEdition(edition).common, (gloss) => !gloss), []);
  });
}

test("every word of two or three letters has a definition", () => {
  assert.deepEqual(whoseGloss(lists.accepted, (gloss, word) => word.length <= 3 && !gloss), []);
});

test("95% of the accepted words among the 30,000 commonest have a definition", () => {
  const commonest = readCommonest(newest);
  const share = whoseGloss(commonest, Boolean).length / commonest.length;
  assert.ok(share >= 0.95, String(share));
});

test("no common word is defined by itself, unless the noun that it names is explained", () => {
  const common = new Set(lists.common);
  const circular = [...shards.values()].flatMap(({ entries }) => entries)
    .filter(([, , , words]) => words.split(" ").some((word) => common.has(word)))
    .filter(([word, , gloss]) => isCircular(gloss, word) && !gloss.includes(`(${word}: `));
  assert.deepEqual(circular.map(([word, part, gloss]) => `${word} ${part} ${gloss}`), []);
});

const EXAMPLES = [
  ["tiger", /wild cat/],
  ["at", /place or time/],
  ["the", /before a noun/],
  ["chess", /board game/],
  ["donkey", /long ears/],
  ["qi", /life force/],
  ["building", /roof and walls/],
  ["news", /just happened/],
  ["mice", /furry animal/, "mouse"],
  ["went", /move/, "go"],
  ["been", /live, stay/, "be"],
  ["eyes", /sight/, "eye"],
  ["dug", /earth/, "dig"],
  ["hugging", /arms/, "hug"],
  ["ducks", /bird/, "duck"],
  ["ducked", /lower the head/, "duck"],
  ["happiest", /joy/, "happy"],
  ["rift", /crack or split/],
  ["generator", /electricity/],
  ["prank", /trick/],
  ["choppers", /helicopter/, "chopper"],
  ["discovers", /for the first time/, "discover"],
  ["juiced", /squeeze/, "juice"],
  ["harpooned", /\(harpoon: a spear/, "harpoon"],
  ["watermarks", /^(?!to )/, "watermark"],
  ["challenging", /abilities/],
  ["daft", /silly/],
  ["quinoa", /seed/],
  ["vape", /electronic cigarette/],
  ["ube", /yam/],
  ["bonk", /hit lightly/],
  ["wench", /old word/],
  ["moron", /insulting word/],
  ["radiator", /heats a room/],
  ["vicar", /parish/],
  ["stuffy", /fresh air/],
  ["vixen", /female fox/],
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

test("no gloss is explicit or demeaning", () => {
  assert.deepEqual(whoseGloss(lists.accepted, (gloss) => UNFIT.test(gloss)), []);
  assert.equal(define("bawd"), undefined);
});

test("every gloss is short and has no example left in it", () => {
  assert.deepEqual(whoseGloss(lists.accepted, (gloss) => gloss.length > MAX_GLOSS_LENGTH), []);
  assert.deepEqual(whoseGloss(lists.accepted, (gloss) => /[;:] *"/.test(gloss)), []);
});

const children = lists.children.map((word) => ({ word, ...define(word) }));
const wordsIn = (clue) => clue.toLowerCase().replaceAll("'s", "").match(/[a-z]{2,}/g);

test("every children's word has a clue, and no clue holds its word", () => {
  assert.deepEqual(children.filter(({ word, clue }) => !clue || wordsIn(clue).includes(word)), []);
});

test("90% of the children's clues use only children's words", () => {
  const known = new Set(lists.children);
  const plain = children.filter(({ clue }) => wordsIn(clue).every((word) => known.has(word)));
  assert.ok(plain.length >= children.length * 0.9, `${plain.length} of ${children.length}`);
});

test("no two forms of a common word have the same clue", () => {
  const clued = lists.common.map((word) => ({ word, ...define(word) })).filter(({ clue }) => clue);
  const alike = Map.groupBy(clued, ({ word, formOf, clue }) => `${formOf ?? word}: ${clue}`);
  const shared = [...alike.values()].filter((forms) => forms.length > 1);
  assert.deepEqual(shared.map((forms) => forms.map(({ word }) => word).join()), []);
});

const CLUES = [
  ["weight", "how heavy something is"],
  ["reign", "the time when a king or queen rules"],
  ["come", "to move towards here"],
  ["came", "to move towards here (yesterday they ___)"],
  ["February", "the second month of the year, and the shortest"],
];

for (const [word, clue] of CLUES) {
  test(`the clue for ${word} is "${clue}"`, () => assert.equal(define(word).clue, clue));
}

const namesOf = (options, dates) =>
  dates.map((date) => date.toLocaleDateString("en", { ...options, timeZone: "UTC" }));
const count = (length, dateAt) => Array.from({ length }, (_, index) => new Date(dateAt(index)));
const DAYS = namesOf({ weekday: "long" }, count(7, (day) => Date.UTC(2000, 0, 1 + day)));
const MONTHS = namesOf({ month: "long" }, count(12, (month) => Date.UTC(2000, month, 1)));

test("each day and month has a whole clue of its own", () => {
  for (const day of DAYS) assert.match(define(day).clue, /^[^_]*\bday [^_]*$/, day);
  for (const month of MONTHS) assert.match(define(month).clue, /^[^_]*\bmonth [^_]*$/, month);
  assert.equal(new Set([...DAYS, ...MONTHS].map((name) => define(name).clue)).size, 19);
});

test("each of our glosses is for a word, a day or a month, and is the only one of its kind", () => {
  const calendar = [...DAYS, ...MONTHS].map((name) => name.toLowerCase());
  const accepted = new Set([...lists.accepted, ...calendar]);
  const ours = readOurMeanings().map(({ headword, part }) => [headword, `${headword} ${part}`]);
  assert.deepEqual(ours.filter(([headword]) => !accepted.has(headword)), []);
  const repeats = [...Map.groupBy(ours, ([, kind]) => kind)].filter(([, all]) => all.length > 1);
  assert.deepEqual(repeats.map(([kind]) => kind), []);
});
