import assert from "node:assert/strict";
import { test } from "node:test";
import { lookUp, parseShard, shardName } from "./definitions.ts";

const shardOf = (...entries) => parseShard(JSON.stringify({ version: 1, entries }));

test("a word's shard is named by its first two letters, and other text has none", () => {
  assert.equal(shardName("Cat"), "defca.json");
  for (const text of ["", "a", "../x", "ca t", "αβ"]) assert.equal(shardName(text), undefined);
});

test("a form says which word it is a form of, and only whole words are found", () => {
  const shard = shardOf(["cat", "noun", "a pet that purrs", "cat cats"]);
  const gloss = "a pet that purrs";
  const cat = { formOf: undefined, partOfSpeech: "noun", gloss, clue: gloss };
  assert.deepEqual(lookUp(shard, "CAT"), cat);
  assert.deepEqual(lookUp(shard, "cats"), {
    ...cat,
    formOf: "cat",
    clue: `${gloss} (more than one)`,
  });
  for (const text of ["ca", "cat cats", "", "constructor"]) {
    assert.equal(lookUp(shard, text), undefined);
  }
});

const CLUES = [
  ["almond", "almond", "the seed of the Almond tree", "the seed of the ___ tree"],
  ["mice", "mouse", "a mouse is a rodent", "a ___ is a rodent (more than one)"],
  ["baker", "baker", "someone who bakes bread", "someone who ___ bread"],
  ["raindrop", "raindrop", "one drop of rain from a cloud", "one ___ of ___ from a cloud"],
  ["happiness", "happiness", "feeling happy", "feeling ___"],
  ["decision", "decision", "what is decided", "what is ___"],
  ["theatre", "theatre", "the home of plays", "the home of plays"],
  ["quickly", "quickly", "in a quick manner", undefined],
];

for (const [word, headword, gloss, clue] of CLUES) {
  test(`the clue for ${word} does not give it away`, () => {
    assert.equal(lookUp(shardOf([headword, "noun", gloss, word]), word).clue, clue);
  });
}

const FORMS = [
  ["take", "verb", {
    takes: "he, she or it ___",
    taking: "they are ___",
    took: "yesterday they ___",
    taken: "they have ___",
  }],
  ["begin", "verb", { began: "yesterday they ___", begun: "they have ___" }],
  ["burn", "verb", {
    burnt: "yesterday they ___; the shorter word",
    burned: "yesterday they ___; the longer word",
  }],
  ["big", "adjective", { bigger: "even ___ than that", biggest: "the ___ of all" }],
];

for (const [headword, part, phrases] of FORMS) {
  test(`the clues of the forms of ${headword} tell them apart`, () => {
    const shard = shardOf([headword, part, "a gloss", Object.keys(phrases).join(" ")]);
    for (const [form, phrase] of Object.entries(phrases)) {
      assert.equal(lookUp(shard, form).clue, `a gloss (${phrase})`);
    }
  });
}

const FAULTS = [
  ["<!doctype html>", "damaged"],
  ['{"version":1,"entries":[["cat"]]}', "damaged"],
  ['{"version":2}', "newer"],
];

for (const [text, problem] of FAULTS) {
  test(`${text} is refused as ${problem}`, () => {
    assert.throws(() => parseShard(text), { name: "FormatError", problem });
  });
}

test("another language's shard is named by the word's first tile", () => {
  assert.equal(shardName("École", "fr"), shardName("ete", "fr"));
  assert.notEqual(shardName("ñandú", "es"), shardName("nada", "es"));
  assert.equal(shardName("../x", "de"), undefined);
});

test("a spelling finds its own sense, and tiles find their accents", () => {
  const shard = shardOf(
    ["essen", "verb", "Nahrung nehmen", "essen"],
    ["Essen", "noun", "Mahlzeit", "Essen"],
    ["Straße", "noun", "Weg für Autos", "Straße"],
  );
  const glossOf = (word) => lookUp(shard, word, "de")?.gloss;
  assert.deepEqual(["Essen", "essen", "STRASSE"].map(glossOf), [
    "Mahlzeit",
    "Nahrung nehmen",
    "Weg für Autos",
  ]);
  assert.equal(
    lookUp(shardOf(["pêcher", "verb", "attraper", "pêcher"]), "pécher", "fr"),
    undefined,
  );
});

const OTHER_CLUES = [
  ["fr", "pêcheur", "pêcheur", "qui va à la Pèche en mer", "qui va à la ___ en mer"],
  ["fr", "chats", "chat", "il miaule", "il miaule (au féminin ou au pluriel)"],
  ["fr", "finition", "finition", "action de finir", undefined],
  ["es", "panadero", "panadero", "quien hornea el pan", "quien hornea el ___"],
  ["de", "Zahnarzt", "Zahnarzt", "Arzt, der Zähne heilt", "___, der ___ heilt"],
];

for (const [language, word, headword, gloss, clue] of OTHER_CLUES) {
  test(`the clue for ${word} does not give it away`, () => {
    assert.equal(lookUp(shardOf([headword, "noun", gloss, word]), word, language).clue, clue);
  });
}
