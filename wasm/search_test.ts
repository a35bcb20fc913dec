import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { MAX_CELLS, MAX_LENGTH } from "./limits.ts";
import { openDictionary, openEngine } from "./mod.ts";
import { ALPHABETS, canSpell, inOrder, listsOf, textOf } from "./testing.ts";

const engine = await openEngine();
const english = await openDictionary({ edition: 1 });

const countIn = (text, letter) => text.split(letter).length - 1;

function fitting(words, pattern, including = "", excluding = "") {
  const expression = new RegExp(`^${pattern.replaceAll("?", ".").replaceAll("*", ".*")}$`, "u");
  return words.filter((word) =>
    expression.test(word) &&
    [...including].every((one) => countIn(word, one) >= countIn(including, one)) &&
    [...excluding].every((one) => countIn(word, one) <= countIn(including, one))
  );
}

/** The optimal string alignment distance, by the textbook's table. */
function distance([...a], [...b]) {
  const table = Array.from({ length: a.length + 1 }, () => []);
  for (let i = 0; i <= a.length; i++) {
    for (let j = 0; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      table[i][j] = i === 0 || j === 0 ? i + j : Math.min(
        table[i - 1][j] + 1,
        table[i][j - 1] + 1,
        table[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1),
        swapped ? table[i - 2][j - 2] + 1 : Infinity,
      );
    }
  }
  return table[a.length][b.length];
}

function canTrace(word, rows) {
  const cells = rows.flatMap((row, y) => [...row].map((text, x) => ({ text, x, y })));
  const from = (rest, path) =>
    rest === "" || cells.some((cell) => {
      const last = path.at(-1) ?? cell;
      const text = cell.text === "?" ? [...rest][0] : cell.text;
      return Math.abs(cell.x - last.x) <= 1 && Math.abs(cell.y - last.y) <= 1 &&
        rest.startsWith(text) && !path.includes(cell) &&
        from(rest.slice(text.length), [...path, cell]);
    });
  return from(word, []);
}

for (const sample of ALPHABETS) {
  const { alphabet, few } = sample;
  const letter = fc.constantFrom(...few);

  /** Checks `search` against `expected`, with and without a limit. */
  const agrees = (name, queries, search, expected) => {
    test(`${name} agrees with trying every word, over ${[...alphabet].length} letters`, async () => {
      const asked = fc.array(queries, { minLength: 4, maxLength: 4 });
      const property = fc.property(listsOf(sample), asked, fc.nat(5), (list, all, limit) => {
        const dictionary = engine.compile(list, { alphabet });
        for (const query of all) {
          const words = expected(inOrder(list, alphabet), query);
          assert.deepEqual(search(dictionary, query), words);
          assert.deepEqual(search(dictionary, query, { limit }), words.slice(0, limit));
        }
      });
      await fc.assert(property, { seed: 6, numRuns: 50 });
    });
  };

  const set = fc.tuple(fc.constantFrom("[", "[^"), textOf(few, 1, 3), fc.constant("]"));
  const part = fc.oneof(letter, fc.constantFrom("?", "*"), set.map((parts) => parts.join("")));
  agrees(
    "matching",
    fc.tuple(fc.array(part, { maxLength: 6 }), textOf(few, 0, 2), textOf(few, 0, 1)),
    (dictionary, [parts, including, excluding], options) => {
      const words = dictionary.matching(parts.join(""), { including, excluding, ...options });
      const count = dictionary.countMatching(parts.join(""), { including, excluding });
      assert.equal(Math.min(count, options?.limit ?? count), words.length);
      return words;
    },
    (words, [parts, including, excluding]) => fitting(words, parts.join(""), including, excluding),
  );

  agrees(
    "completions",
    textOf(`${few}${few}!`, 0, 3),
    (dictionary, prefix, options) => dictionary.completions(prefix, options),
    (words, prefix) => words.filter((word) => word.startsWith(prefix)),
  );

  const length = fc.option(fc.nat(6), { nil: undefined, freq: 2 });
  const pattern = fc.option(fc.array(part, { maxLength: 5 }), { nil: undefined, freq: 3 });
  agrees(
    "plays",
    fc.tuple(textOf(`${few}${few}?`, 0, 7), length, length, pattern),
    (dictionary, [rack, minLength, maxLength, parts], { limit } = {}) => {
      const options = { minLength, maxLength, pattern: parts?.join(""), limit };
      const plays = dictionary.plays(rack, options);
      assert.deepEqual(dictionary.wordsFrom(rack, options), plays.map(({ word }) => word));
      return plays;
    },
    (words, [rack, minLength = 0, maxLength = Infinity, parts = ["*"]]) => {
      const tiles = rack + parts.filter((one) => few.includes(one)).join("");
      const isBeyond = (one, at, word) =>
        countIn(word.slice(0, at + 1).join(""), one) > countIn(tiles, one);
      return fitting(words, parts.join(""))
        .filter((word) => [...word].length >= minLength && [...word].length <= maxLength)
        .filter((word) => canSpell(word, tiles))
        .map((word) => ({ word, blanks: [...word].filter(isBeyond).join("") }));
    },
  );

  test(
    `words are numbered, iterated and walked in order, over ${[...alphabet].length} letters`,
    async () => {
      const letters = [...alphabet];
      function walked(walker, node, prefix) {
        return letters.flatMap((one, index) => {
          const next = walker.step(node, index);
          assert.equal(walker.lettersAfter(node, index >> 5) >>> index & 1, Number(next !== 0));
          if (next === 0) return [];
          return [
            ...walker.isWord(next) ? [prefix + one] : [],
            ...walked(walker, next, prefix + one),
          ];
        });
      }
      const others = fc.array(textOf(`${few}!`, 0, 5), { minLength: 10 });
      const property = fc.property(listsOf(sample), others, (list, asked) => {
        const words = inOrder(list, alphabet);
        const dictionary = engine.compile(list, { alphabet });
        for (const word of [...words, ...asked]) {
          assert.equal(dictionary.indexOf(word.toUpperCase()), words.indexOf(word));
        }
        for (const index of [...words.keys(), -1, 0.5, words.length, NaN, 2 ** 32]) {
          assert.equal(dictionary.wordAt(index), words[index]);
        }
        assert.deepEqual([...dictionary], words);
        assert.deepEqual(walked(dictionary.walker(), dictionary.walker().root, ""), words);
      });
      await fc.assert(property, { seed: 6, numRuns: 30 });
    },
  );

  agrees(
    "near",
    fc.tuple(textOf(`${few}${few}!`, 0, 8), fc.integer({ min: 1, max: 3 })),
    (dictionary, [word, edits], options) => dictionary.near(word, edits, options),
    (words, [query, edits]) =>
      [0, 1, 2, 3].slice(0, edits + 1)
        .flatMap((count) => words.filter((word) => distance(word, query) === count)),
  );

  const cell = fc.oneof(
    { arbitrary: letter, weight: 12 },
    { arbitrary: fc.oneof(textOf(few, 2, 3), fc.constantFrom("?", ".")), weight: 2 },
  );
  const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });
  agrees(
    "wordsOnGrid",
    fc.constantFrom([1, 1], [1, 5], [5, 1], [2, 3], [3, 3], [4, 4], [3, 24])
      .chain(([height, width]) => exactly(exactly(cell, width), height)),
    (dictionary, rows, options) => dictionary.wordsOnGrid(rows, options),
    (words, rows) => words.filter((word) => canTrace(word, rows)),
  );

  agrees(
    "anagrams",
    textOf(`${few}?`, 0, 6),
    (dictionary, rack, options) => dictionary.anagrams(rack, options),
    (words, rack) =>
      words.filter((word) => [...word].length === [...rack].length && canSpell(word, rack)),
  );

  agrees(
    "wordsFrom",
    textOf(`${few}?`, 0, 8),
    (dictionary, rack, options) => dictionary.wordsFrom(rack, options),
    (words, rack) => words.filter((word) => canSpell(word, rack)),
  );

  test(`hasEach agrees with a Set, over ${[...alphabet].length} letters`, async () => {
    const plain = textOf(
      `${few.repeat(6)}${few.toUpperCase()}@[\`{!\0\b\x0e\x1f    \n\t\r\v\f`,
      0,
      300,
    );
    const mixed = textOf(`${few.repeat(6)}é😀\ud800   \u00a0\u2028\ufeff`, 0, 300);
    const property = fc.property(
      listsOf(sample),
      fc.oneof(plain, mixed),
      fc.nat(200),
      (list, piece, copies) => {
        const text = piece.repeat(copies);
        const known = new Set(list);
        const expected = Uint8Array.from(
          text.match(/\S+/g) ?? [],
          (word) => known.has(word.toLowerCase()),
        );
        assert.deepEqual(engine.compile(list, { alphabet }).hasEach(text), expected);
      },
    );
    await fc.assert(property, { seed: 6, numRuns: 60 });
  });
}

test("the indexes agree with trying every word, on lists that fill many pages", async () => {
  for (const dictionary of [english, (await openDictionary({ language: "de" })).tier("common")]) {
    const words = dictionary.words();
    assert.equal([...dictionary].join(), words.join());
    assert.ok(words.every((word, index) => dictionary.indexOf(word) === index));
    for (
      const pattern of ["*ing", "?????????", "s?a*e?", "*e*t*e*", "*[^aeiouü][k-r]i*", "*ss*n"]
    ) {
      for (const [including, excluding] of [["", ""], ["rr", "ra"]]) {
        const expected = fitting(words, pattern, including, excluding);
        const options = { including, excluding };
        assert.equal(dictionary.matching(pattern, options).join(), expected.join(), pattern);
        assert.equal(dictionary.countMatching(pattern, options), expected.length);
        assert.deepEqual(
          dictionary.matching(pattern, { ...options, limit: 70 }),
          expected.slice(0, 70),
        );
      }
    }
    for (const rack of ["retains", "retain?", "eins??", "reinst???", "????"]) {
      const expected = dictionary.wordsFrom(rack).filter(({ length }) => length === rack.length);
      assert.deepEqual(dictionary.anagrams(rack), expected);
    }
  }
});

test("an iterator keeps its place while other searches run", () => {
  const children = english.tier("children");
  const met = [];
  for (const word of children) met.push(...children.anagrams(word).filter((one) => one === word));
  assert.deepEqual(met, children.words());
});

test("hasEach finds every English word, and is not thrown by an endless one", () => {
  assert.deepEqual(
    english.hasEach(english.words().join("\r\n")),
    new Uint8Array(english.size).fill(1),
  );
  for (const length of [2000, 5000, 34_810, 34_815, 34_816, 34_817, 100_000]) {
    const long = `${"x".repeat(length - 3)}cat`;
    assert.deepEqual([...english.hasEach(`${long} cat ${long}  ${long} dog`)], [0, 1, 0, 0, 1]);
  }
});

test("every search folds what it is given", () => {
  const french = engine.compile(["œuf", "été", "tête"], { foldAccents: true });
  assert.deepEqual([...french.hasEach("ŒUF e\u0301te\u0301 «été» Tête")], [1, 1, 0, 1]);
  assert.deepEqual(
    french.hasEach("œuf œufs ".repeat(9000)),
    new Uint8Array(18_000).map((_, index) => 1 - index % 2),
  );
  assert.deepEqual(french.matching("[ÉT]*", { including: "Ê" }), ["ete", "tete"]);
  assert.deepEqual([french.countMatching("TÊ*"), french.indexOf("Œuf")], [1, 1]);
  assert.deepEqual(french.completions("Œ"), ["oeuf"]);
  assert.deepEqual(french.plays("Û?", { pattern: "Œ*" }), [{ word: "oeuf", blanks: "f" }]);
  assert.deepEqual(french.near("Œfu", 1), ["oeuf"]);
  assert.deepEqual(french.anagrams("FŒU"), ["oeuf"]);
  assert.deepEqual(french.wordsOnGrid(["ŒUE\u0301", "FÉT"]), ["ete", "oeuf"]);
});

test("near puts the closest first, and then the words of the narrowest tier", () => {
  const tiers = {
    clean: ["bat", "cat", "mat", "rat", "at"],
    common: ["mat", "rat", "at"],
    children: ["rat"],
  };
  const dictionary = engine.compile(["aat", "act", "bats", ...tiers.clean], tiers);
  assert.deepEqual(dictionary.near("cat", 2), [
    "cat",
    "rat",
    "at",
    "mat",
    "bat",
    "aat",
    "act",
    "bats",
  ]);
  assert.equal(english.near("becuase")[0], "because");
});

test("a set may hold a range, in the alphabet's own order", () => {
  const dictionary = engine.compile([..."zyxw"], { alphabet: "zyxw" });
  assert.deepEqual(dictionary.matching("[y-w]"), [..."yxw"]);
  assert.deepEqual(engine.compile([..."a-c"], { alphabet: "abc-" }).matching("[a-c]"), [..."ac-"]);
});

test("the longest words are found by every search", () => {
  const word = "abcdefghij".repeat(MAX_LENGTH / 10);
  const dictionary = engine.compile([word, word.slice(0, 64)]);
  for (
    const pattern of [word, "?".repeat(MAX_LENGTH), `${word.slice(0, 70)}*j`, `*${word.slice(1)}*`]
  ) {
    assert.deepEqual(dictionary.matching(pattern), [word]);
  }
  assert.deepEqual(dictionary.matching(`${word}?`), []);
  assert.deepEqual([dictionary.anagrams(word), dictionary.anagrams(`${word}?`)], [[word], []]);
  assert.deepEqual([dictionary.indexOf(word), dictionary.wordAt(1)], [1, word]);
  assert.deepEqual(dictionary.near(`${word}xyz`, 3), [word]);
  assert.deepEqual(dictionary.near(`${word.slice(0, -2)}ji`, 1), [word]);
  assert.deepEqual(dictionary.wordsOnGrid([word]), [word.slice(0, 64), word]);
});

test("a limit holds across batches of words", () => {
  const first = english.words().slice(0, 5000);
  assert.deepEqual(english.matching("*", { limit: 5000 }), first);
  assert.deepEqual(english.wordsFrom("?".repeat(30), { limit: 5000 }), first);
});

test("costly searches answer, or are refused by name, and leave the dictionary whole", () => {
  assert.deepEqual(english.matching(`${"*?".repeat(50)}*`), []);
  assert.deepEqual(english.near("a".repeat(1e6), 3), []);
  const as = engine.compile([`${"a".repeat(30)}b`, "aa"]);
  const square = (side) => Array(side).fill("a".repeat(side));
  const cases = [
    [() => as.wordsOnGrid(square(6)), /too many paths/],
    [() => as.wordsOnGrid(square(Math.sqrt(MAX_CELLS) + 1)), /at most 65,536 cells/],
    [() => as.wordsOnGrid(["ab", "a"]), /row 1 has 2 cells and row 2 has 1/],
    [() => as.wordsOnGrid("ab"), /array of its rows/],
    [() => as.near("a", 4), /1 to 3 edits, but got 4/],
    [() => as.matching("*".repeat(10_001)), /at most 10,000 characters/],
    [() => as.matching("a[bc"), /a \[ with no \]/],
    [() => as.matching("a]"), /a \] with no \[/],
    [() => as.matching("[^]"), /empty set/],
    [() => as.matching("[z-a]"), /range z-a/],
    [() => as.wordsFrom("a", { minLength: "2x" }), /as `minLength`, but got 2x/],
    [() => as.wordAt("1"), /Expected a number, but got string/],
    [() => as.matching("*", { limit: -1 }), /as the limit, but got -1/],
  ];
  for (const [call, message] of cases) assert.throws(call, message);
  assert.deepEqual(as.wordsOnGrid(square(6), { limit: 1 }), ["aa"]);
  assert.deepEqual(as.tier("common").words(), ["aa", `${"a".repeat(30)}b`]);
});
