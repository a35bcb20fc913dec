import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { MAX_LENGTH, openEngine } from "./mod.ts";

const engine = await openEngine();

// Few letters make words share prefixes and endings; a and z are the edges of the layout.
const text = (letters, minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength });
const lists = fc.oneof(
  fc.array(text("abz", 1, 6), { maxLength: 60, size: "max" }),
  fc.array(text("abcdefghijklmnopqrstuvwxyz", 1, 3), { maxLength: 400, size: "max" }),
);
const racks = text("aabbzzcqA??1 ", 0, 9);
const forAll = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 150 });
const sortedSet = (words) => [...new Set(words)].sort();

function canSpell(word, rack) {
  const tiles = [...rack.toLowerCase()];
  return [...word].every((letter) => {
    const at = tiles.indexOf(tiles.includes(letter) ? letter : "?");
    return at >= 0 && tiles.splice(at, 1);
  });
}

const firstHighest = (words, score) => words.toSorted((a, b) => score(b) - score(a))[0];

test("lookups agree with a Set", async () => {
  await forAll(lists, fc.array(text("abzc", 0, 7), { minLength: 30 }), (words, queries) => {
    const dictionary = engine.compile(words);
    const expected = new Set(words);
    assert.equal(dictionary.size, expected.size);
    assert.deepEqual(dictionary.words(), sortedSet(words));
    for (const query of [...words, ...queries]) {
      assert.equal(dictionary.has(query), expected.has(query));
      assert.equal(dictionary.has(query.toUpperCase()), expected.has(query));
      assert.equal(dictionary.hasPrefix(query), words.some((word) => word.startsWith(query)));
    }
  });
});

test("a cursor knows whether it is at a word, and which letters can follow", async () => {
  await forAll(lists, text("abz", 1, 5), (words, path) => {
    const start = engine.compile(words).cursor();
    let cursor = start;
    for (let length = 1; cursor && length <= path.length; length++) {
      const prefix = path.slice(0, length);
      const onward = words.filter((word) => word.startsWith(prefix));
      cursor = cursor.step(prefix.at(-1));
      assert.equal(cursor !== undefined, onward.length > 0);
      assert.equal(cursor?.isWord ?? false, words.includes(prefix));
      assert.equal(cursor?.next ?? "", sortedSet(onward.map((word) => word[length])).join(""));
      assert.equal(start.step(prefix)?.next, cursor?.next);
    }
  });
});

test("rack searches agree with trying every word", async () => {
  const values = fc.array(fc.integer({ min: -3, max: 10 }), { minLength: 26, maxLength: 26 });
  await forAll(lists, fc.array(racks, { minLength: 5 }), values, (words, someRacks, points) => {
    const dictionary = engine.compile(words);
    const score = (word) => [...word].reduce((sum, c) => sum + points[c.charCodeAt(0) - 97], 0);
    for (const rack of someRacks) {
      const expected = sortedSet(words).filter((word) => canSpell(word, rack));
      const longest = firstHighest(expected, (word) => word.length);
      assert.deepEqual(dictionary.wordsFrom(rack), expected);
      assert.equal(dictionary.countFrom(rack), expected.length);
      assert.equal(dictionary.longestFrom(rack), longest);
      assert.equal(dictionary.bestFrom(rack, points), firstHighest(expected, score));
      for (const enough of [undefined, 0, 2, 4, Infinity]) {
        const length = Math.min(longest?.length ?? 0, enough ?? Infinity);
        assert.equal(dictionary.longestLength(rack, enough), length);
      }
    }
  });
});

test("long words use each tile once, and blanks for the rest", async () => {
  const words = fc.array(
    fc.string({ unit: fc.constantFrom(..."ab"), maxLength: 40, minLength: 1, size: "max" }),
    { minLength: 40 },
  );
  const count = fc.nat(20);
  await forAll(words, count, count, count, (list, as, bs, blanks) => {
    const rack = "a".repeat(as) + "b".repeat(bs) + "?".repeat(blanks);
    const expected = sortedSet(list).filter((word) => canSpell(word, rack));
    assert.deepEqual(engine.compile(list).wordsFrom(rack), expected);
  });
});

test("any string can be asked about, without a trap or a wrong yes", () => {
  const dictionary = engine.compile(["a", "cat", "k", "z", "za"]);
  const odd = ["c4t", " cat", "cat ", "cat\0", "çat", "😀", "\ud800", "cat".repeat(3334)];
  for (const query of odd) {
    assert.equal(dictionary.has(query), false, query);
    assert.equal(dictionary.hasPrefix(query), false, query);
    assert.equal(dictionary.cursor().step(query), undefined, query);
  }
  assert.equal(dictionary.has(""), false);
  assert.equal(dictionary.hasPrefix(""), true);

  const everyChar = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code));
  assert.equal(everyChar.filter(dictionary.hasPrefix).join(""), "ACKZackz");
  assert.equal(everyChar.filter((char) => dictionary.countFrom(char) > 0).join(""), "?AKZakz");
  assert.deepEqual(dictionary.wordsFrom("t😀ca".repeat(2500)), ["a", "cat"]);
  assert.equal(dictionary.countFrom("?".repeat(10_000)), 5);
});

test("the longest word allowed is found, listed and spelled", () => {
  const words = [15, 16, 17, 33, MAX_LENGTH].map((length) => "ab".repeat(50).slice(0, length));
  const dictionary = engine.open(engine.compile(words).toBytes());
  assert.deepEqual(dictionary.words(), words);
  assert.equal(dictionary.longestFrom("ba".repeat(60)), words.at(-1));
  assert.equal(dictionary.bestFrom("ba".repeat(60), Array(26).fill(1)), words.at(-1));
  assert.equal(dictionary.has(`${words.at(-1)}a`), false);
});

test("an empty dictionary has no words and no prefixes", () => {
  const empty = engine.open(engine.compile([]).toBytes());
  assert.deepEqual(
    [empty.size, empty.hasPrefix(""), empty.cursor().next, empty.words(), empty.longestFrom("???")],
    [0, false, "", [], undefined],
  );
});

test("a wrong argument gets an error that names it", () => {
  const dictionary = engine.compile(["cat"]);
  const cases = [
    [() => dictionary.has(undefined), /Expected a string, but got undefined/],
    [() => dictionary.wordsFrom(["c"]), /Expected a string, but got object/],
    [() => dictionary.cursor().step(3), /Expected a string, but got number/],
    [() => dictionary.bestFrom("cat", [1, 2]), /Expected 26 finite values/],
    [() => dictionary.bestFrom("cat", Array(26).fill(NaN)), /Expected 26 finite values/],
    [() => dictionary.sampleLetter(15, 0), /position from 0 to 14, but got 15/],
    [() => dictionary.sampleLetter(-1, 0), /position from 0 to 14, but got -1/],
    [() => dictionary.tier("rare"), /no tier "rare"/],
  ];
  for (const [call, message] of cases) assert.throws(call, message);
});

test("only the memory of dictionaries still in use survives a collection", () => {
  const script = `
    const memories = [];
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...args) { memories.push(new WeakRef(super(...args).exports.memory)); }
    };
    const { openDictionary, openEngine } = await import(Deno.args[0]);
    const engine = await openEngine();
    globalThis.kept = [await openDictionary(), engine.compile(["kept"])];
    for (let i = 0; i < 20; i++) engine.compile(["cat", "dog"]).wordsFrom("cat");
    await new Promise((done) => setTimeout(done));
    gc();
    console.log(memories.filter((memory) => memory.deref()).length + " of " + memories.length);`;
  // A function being optimised on another thread keeps what it last saw alive until that is done.
  const flags = "--v8-flags=--expose-gc,--no-concurrent-recompilation";
  const args = ["eval", flags, script, import.meta.resolve("./mod.ts")];
  const { stdout } = new Deno.Command(Deno.execPath(), { args }).outputSync();
  assert.equal(new TextDecoder().decode(stdout).trim(), "2 of 44");
});

test("the calls that come naturally work", () => {
  const dictionary = engine.open(engine.compile(["at", "be", "cat", "do"]).toBytes().buffer);
  assert.deepEqual(["tac", "ta", "x"].map(dictionary.longestLength), [3, 2, 0]);
  assert.deepEqual(["ta", "eb"].map(dictionary.wordsFrom), [["at"], ["be"]]);
  const drawn = Array.from({ length: 100 }, (_, i) => dictionary.sampleLetter(0, i / 100));
  assert.deepEqual(sortedSet(drawn), [..."abcd"]);
  assert.throws(() => dictionary.sampleLetter(0), /Expected a random number, but got undefined/);
  assert.throws(() => engine.open("words.dawg"), /Expected the file's bytes/);
});
