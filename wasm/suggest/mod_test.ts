import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { align } from "../../scripts/bench/suggest/align.ts";
import { compileDictionary, openDictionary, openEngine } from "../mod.ts";
import { ALPHABETS, listsOf, POLISH, textOf } from "../testing.ts";
import { habitsOf } from "./habits.ts";
import { budgetFor } from "./mod.ts";
import { END, MAX_SLIP_LENGTH, slipsFor, START } from "./slips.ts";

const engine = await openEngine();
const english = await openDictionary();

/** As "typed>meant". They are model-written. */
const MISSPELLINGS = {
  en: `becos>because skool>school wot>what sed>said teh>the
    enuf>enough elefant>elephant kwik>quick
    speshul>special stashun>station nolij>knowledge recieve>receive Brthday>birthday
    qeustion>question xylophne>xylophone`,
  fr: `bocou>beaucoup wazo>oiseau éléfan>elephant mézon>maison anfan>enfant garson>garcon
    chapo>chapeau farmassie>pharmacie toujour>toujours opital>hopital`,
  es: `aser>hacer kiero>quiero cabayo>caballo jente>gente tanbien>tambien guevo>huevo
    sapato>zapato ninyo>niño manana>mañana vurro>burro`,
  de: `Fogel>vogel Farrat>fahrrad schpielen>spielen Kint>kind Medchen>mädchen Froint>freund
    fileicht>vielleicht Schtrase>strasse schoen>schön Kaze>katze`,
};

for (const [language, pairs] of Object.entries(MISSPELLINGS)) {
  test(`a misspelling by sound in ${language} has its word first`, async () => {
    const { suggest } = await openDictionary({ language });
    const expected = pairs.split(/\s+/);
    const found = expected.map((pair) => pair.replace(/>.*/, ""))
      .map((typed) => `${typed}>${suggest(typed)[0]}`);
    assert.deepEqual(found, expected);
  });

  test(`every slip of ${language} fits the search's tables`, () => {
    const ends = (side) => [side.startsWith(START), side.endsWith(END)];
    for (const [meant, typed, cost] of habitsOf(language)) {
      assert.ok(Math.max(meant.length, typed.length) <= MAX_SLIP_LENGTH, `${meant}>${typed}`);
      assert.deepEqual(ends(meant), ends(typed), `${meant}>${typed}`);
      assert.ok(Number.isInteger(cost) && cost > 0 && cost < 128);
    }
  });

  test(`no rude word of ${language} is offered, for itself or for a misspelling of it`, async () => {
    const words = await openDictionary({ language });
    const clean = words.tier("clean");
    const rude = words.words().filter((word) => !clean.has(word));
    assert.ok(rude.length > 100);
    const offered = rude.flatMap((word) => [word, word.slice(0, -1), word + word.at(-1)])
      .flatMap((text) => words.suggest(text));
    assert.deepEqual(offered.filter((word) => !clean.has(word)), []);
  });
}

for (const letters of ALPHABETS) {
  const { alphabet, few } = letters;
  const slips = slipsFor([...alphabet], habitsOf(undefined));

  test(`on ${few}, the first suggestion is the cheapest word, by trying every one`, () => {
    let [runs, exact] = [0, 0];
    fc.assert(
      fc.property(listsOf(letters), textOf(few, 1, 6), (list, text) => {
        const words = engine.compile(list, { alphabet });
        const found = words.suggest(text);
        const costs = new Map(words.words().map((word) => [word, align(slips, word, text).cost]));
        const budget = budgetFor([...text].length);
        assert.equal(new Set(found).size, found.length);
        assert.ok(found.every((word) => costs.get(word) <= budget));
        assert.deepEqual(words.suggest(text, { limit: 2 }), found.slice(0, 2));
        // A beam may lose a word, but never one that is a single edit away.
        for (const word of words.near(text, 1)) assert.ok(costs.get(found[0]) <= costs.get(word));

        const least = Math.min(...costs.values());
        if (least > budget) return;
        runs++;
        exact += Number(costs.get(found[0]) === least);
      }),
      { seed: 28, numRuns: 150 },
    );
    assert.ok(runs > 50 && exact >= 0.95 * runs, `${exact} of ${runs}`);
  });
}

test("a common word is its own first suggestion, and nonsense has none", () => {
  assert.equal(english.suggest(" Cot ")[0], "cot");
  assert.equal(english.suggest("café")[0], "cafe");
  assert.equal(english.suggest("ﬁsh")[0], "fish");
  assert.equal(english.suggest("fri3nd")[0], "friend");
  for (const text of ["", "  ", "42", "xqzjkw", "привет", "a".repeat(101), "a".repeat(1e6)]) {
    assert.deepEqual(english.suggest(text), []);
  }
  assert.deepEqual(english.suggest("frend", { limit: 0 }), []);
  assert.throws(() => english.suggest("frend", { limit: -1 }), RangeError);
  assert.throws(() => english.suggest(undefined), TypeError);
});

test("a tier offers its own words, by the habits of its language", async () => {
  const children = english.tier("children");
  assert.ok(children.suggest("frend").every(children.has));
  assert.equal(
    (await openDictionary({ language: "fr" })).tier("common").suggest("wazo")[0],
    "oiseau",
  );
});

test("a list of one's own gives sensible suggestions", async () => {
  const spellings = await compileDictionary(["because", "school", "enough", "stool", "cat"]);
  assert.deepEqual(
    ["becos", "skool", "enuf", "dog"].map((text) => spellings.suggest(text)[0]),
    ["because", "school", "enough", undefined],
  );
  assert.deepEqual((await compileDictionary([])).suggest("cat"), []);

  const longest = "abcdefghij".repeat(10);
  assert.deepEqual((await compileDictionary([longest])).suggest(longest.slice(1)), [longest]);
});

test("a word typed without its accents comes before all that are one letter away", () => {
  const others = [...POLISH].flatMap((letter) =>
    [0, 1, 2, 3, 4].map((place) => [..."zolw"].toSpliced(place, 0, letter).join(""))
  );
  const polish = engine.compile(["żółw", ...others], { alphabet: POLISH });
  assert.equal(polish.suggest("ZOLW")[0], "żółw");
});

test("of words that are as near, the commoner comes first", () => {
  const words = ["cab", "cap", "cut"];
  const tiered = (common) => engine.compile(["cal", "cam"], { common });
  assert.equal(tiered(["cal"]).suggest("caz")[0], "cal");
  assert.equal(tiered(["cam"]).suggest("caz")[0], "cam");
  const file = engine.compile(words).toBytes();
  assert.equal(engine.open(file, { commonest: ["cab"] }).suggest("caz")[0], "cab");
  assert.equal(engine.open(file, { commonest: ["cap"] }).suggest("caz")[0], "cap");
});
