import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { A_TO_Z, createAlphabet } from "./alphabet.ts";
import { openEngine } from "./mod.ts";
import { ALPHABETS, canSpell, inOrder, listsOf, POLISH, textOf, WIDEST } from "./testing.ts";

const engine = await openEngine();
const reopened = (words, options) => engine.open(engine.compile(words, options).toBytes());

const SPANISH = { alphabet: "abcdefghijklmnñopqrstuvwxyz", foldAccents: true };
const GREEK = "αβγδεζηθικλμνξοπρστυφχψω";

for (const sample of ALPHABETS.slice(1)) {
  const { alphabet, few } = sample;
  test(`a file of ${[...alphabet].length} letters answers as a plain list does`, async () => {
    const queries = fc.array(textOf(few, 1, 5), { minLength: 10 });
    const racks = fc.array(textOf(`${few}${few}?!`, 0, 8), { minLength: 5 });
    const property = fc.property(listsOf(sample), queries, racks, (list, asked, someRacks) => {
      const words = inOrder(list, alphabet);
      const common = words.filter((_, index) => index % 2);
      const dictionary = reopened(list, { alphabet, common });
      assert.deepEqual([dictionary.alphabet, dictionary.words()], [alphabet, words]);
      assert.deepEqual(dictionary.tier("children").words(), common);
      for (const query of [...asked, ...words.slice(0, 10)]) {
        const onward = words.filter((word) => word.startsWith(query));
        const next = onward.flatMap((word) => [...word.slice(query.length)].slice(0, 1));
        assert.equal(dictionary.has(query.toUpperCase().normalize("NFC")), words.includes(query));
        assert.equal(dictionary.hasPrefix(query), onward.length > 0);
        assert.equal(dictionary.cursor().step(query)?.next ?? "", [...new Set(next)].join(""));
      }
      for (const rack of someRacks) {
        const expected = words.filter((word) => canSpell(word, rack));
        const longest = expected.toSorted((a, b) => [...b].length - [...a].length)[0];
        assert.deepEqual(dictionary.wordsFrom(rack), expected);
        assert.equal(dictionary.longestFrom(rack), longest);
      }
    });
    await fc.assert(property, { seed: 4, numRuns: 60 });
  });
}

test("text folds onto each language's letters, in a dictionary and in its file", () => {
  const cases = [
    [{ foldAccents: true }, "Œuf Élève ÇA cañon", "oeuf eleve ca canon"],
    [SPANISH, "AÑO Pingüino está", "año pinguino esta"],
    [{ alphabet: `${A_TO_Z}äöü`, foldAccents: true }, "Fuß ÖL Café STRAẞE", "fuss öl cafe strasse"],
    [{ alphabet: `${A_TO_Z}äöüß` }, "Fuß BÄR", "fuß bär"],
    [
      { alphabet: "абвгдежзийклмнопрстуфхцчшщъыьэюя", foldAccents: true },
      "ЁЖ Мой за́мок",
      "еж мой замок",
    ],
    [{ alphabet: "'мятьп" }, "П’ять мʼять", "п'ять м'ять"],
    [{ alphabet: POLISH }, "ŻÓŁW Gęś", "żółw gęś"],
    [{ alphabet: GREEK, foldAccents: true }, "ΟΔΟΣ Οδός", "οδοσ οδοσ"],
    [{ alphabet: `${GREEK}ς` }, "ΣΟΦΟΣ", "σοφος"],
    [{ alphabet: "ıiklşz" }, "IŞIK İKİZ", "ışık ikiz"],
    [{ alphabet: "êtv", foldAccents: true }, "TẾT vệ", "têt vê"],
    [{ alphabet: "कतबाि" }, "किताब", "किताब"],
  ];
  for (const [options, text, expected] of cases) {
    const dictionary = reopened(text.split(" "), options);
    assert.deepEqual(dictionary.words(), inOrder(expected.split(" "), dictionary.alphabet));
    for (const form of [text, text.normalize("NFD"), expected]) {
      assert.equal(dictionary.fold(form), expected);
      for (const word of form.split(" ")) {
        assert.ok(dictionary.has(word) && dictionary.cursor().step(word).isWord, word);
        assert.ok(dictionary.wordsFrom(word).includes(dictionary.fold(word)), word);
      }
    }
  }
});

test("an accent counts unless the dictionary folds it, and a letter of the alphabet always does", () => {
  const polish = engine.compile(["los", "łoś"], { alphabet: POLISH });
  assert.deepEqual(["lós", "łos", "lòs", "los\u0301"].filter(polish.has), []);
  assert.deepEqual(["ano", "an\u0303o", "áno"].map(reopened(["año"], SPANISH).has), [
    false,
    true,
    false,
  ]);
  assert.throws(
    () => engine.compile(["café"], { alphabet: POLISH }),
    /"café", is not a word .* of "aąb/,
  );
});

test("plain a to z folds A to Z and nothing else, in a text of any length", () => {
  const { fold } = engine.compile([]);
  for (let code = 0; code < 0x10000; code++) {
    const character = String.fromCharCode(code);
    if (!/[A-Z]/.test(character)) assert.equal(fold(`A${character}`), `a${character}`);
  }
  for (const length of [300, 16_383, 16_384, 40_000]) {
    for (const end of ["", "É", "é’", "\u212a"]) {
      assert.equal(fold("Z".repeat(length) + end), "z".repeat(length) + end);
    }
  }
});

test("only a word of nothing but letters is spelled", () => {
  const { spells } = createAlphabet(SPANISH);
  assert.deepEqual(["Niño", "é", "", "a b", "d'or", "я"].filter(spells), ["Niño", "é"]);
});

test("the sampler draws each of 63 letters as often as it stands in the words", () => {
  const letters = [...WIDEST];
  const words = letters.flatMap((first, index) => letters.slice(index).map((next) => first + next));
  const dictionary = reopened(words, { alphabet: WIDEST });
  const drawn = new Map();
  const draws = 2 ** 18;
  for (let i = 0; i < draws; i++) {
    const letter = dictionary.sampleLetter(1, i * (2 ** 32 / draws));
    drawn.set(letter, (drawn.get(letter) ?? 0) + 1);
  }
  letters.forEach((letter, index) => {
    assert.ok(Math.abs(drawn.get(letter) - draws * (index + 1) / words.length) < 8, letter);
  });
});

test("a wrong alphabet is refused with the cause", () => {
  const cases = [
    ["", /1 to 63 letters, and this has 0/],
    [`${WIDEST}ю`, /1 to 63 letters, and this has 64/],
    ["abA", /has "a" twice/],
    ["a b", /" " cannot be a letter/],
    ["ab?", /"\?" cannot be a letter/],
    [["a", "b"], /as one string/],
  ];
  for (const [alphabet, message] of cases) {
    assert.throws(() => engine.compile([], { alphabet }), message);
  }
});
