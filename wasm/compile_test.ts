import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { readEdition } from "../scripts/lists/editions.ts";
import { MAX_LENGTH, MAX_WORDS, openEngine } from "./mod.ts";

const engine = await openEngine();

/** The size of the minimal graph, found the plain way: merge equal subtrees of the trie. */
function minimalSize(words) {
  const nodes = new Map();
  let edges = 0;
  function nodeFor(endings) {
    const groups = Map.groupBy(endings.filter(Boolean), (ending) => ending[0]);
    const key = [...groups].map(([letter, group]) =>
      [letter, group.includes(letter), nodeFor(group.map((ending) => ending.slice(1)))].join()
    ).join(";");
    if (!nodes.has(key)) {
      nodes.set(key, nodes.size);
      edges += groups.size;
    }
    return nodes.get(key);
  }
  nodeFor(words.toSorted());
  return { nodes: nodes.size, edges };
}

function sizeOf(dictionary) {
  const { nodes, edges } = dictionary.stats();
  return { nodes, edges };
}

test("tap, taps, top and tops share all but one edge", () => {
  assert.deepEqual(sizeOf(engine.compile(["tap", "taps", "top", "tops"])), { nodes: 5, edges: 5 });
});

test("the graph is the minimal one", async () => {
  const word = fc.string({ unit: fc.constantFrom(..."abz"), minLength: 1, maxLength: 12 });
  await fc.assert(
    fc.property(fc.array(word, { maxLength: 200, size: "max" }), (words) => {
      assert.deepEqual(sizeOf(engine.compile(words)), minimalSize(words));
    }),
    { seed: 2, numRuns: 100 },
  );
});

test("the graph of the English list is the minimal one", () => {
  const { accepted } = readEdition(1);
  assert.deepEqual(sizeOf(engine.compile(accepted)), minimalSize(accepted));
});

test("order, case, repeats and the kind of iterable make no difference", () => {
  const expected = engine.compile(["an", "ant", "bee"]).toBytes();
  const inputs = [
    ["bee", "ant", "an"],
    ["ant", "an", "bee"],
    ["AN", "an", "Ant", "ant", "bEe"],
    new Set(["bee", "an", "ant"]),
    ["an", "bee", "ant"].values(),
  ];
  for (const words of inputs) assert.deepEqual(engine.compile(words).toBytes(), expected);
});

test("a repeat or a word out of order is noticed anywhere in a sorted list", () => {
  const words = readEdition(1).children.slice(0, 2000);
  for (const at of [0, 1, 1000, words.length - 2]) {
    const repeated = words.toSpliced(at, 0, words[at]);
    const swapped = words.toSpliced(at, 2, words[at + 1], words[at]);
    assert.deepEqual(engine.compile(repeated).words(), words);
    assert.deepEqual(engine.compile(swapped).words(), words);
  }
});

test("long words that share little outgrow the builder's first guess, and are still minimal", async () => {
  const word = fc.string({
    unit: fc.constantFrom(..."abz"),
    minLength: 90,
    maxLength: MAX_LENGTH,
  });
  await fc.assert(
    fc.property(fc.uniqueArray(word, { minLength: 40 }), (words) => {
      const dictionary = engine.compile(words);
      assert.deepEqual(dictionary.words(), words.toSorted());
      assert.deepEqual(sizeOf(dictionary), minimalSize(words));
    }),
    { seed: 2, numRuns: 5 },
  );
});

test("an entry that is no word is refused by its place in the list", () => {
  const entries = ["", "don't", "ice cream", "café", "a\nb", "b\n", "\u212a", "a{", "a`", 7, null];
  // Joined into text, these would read as words in order.
  const disguised = ["b c", "b\0c", "a ", " ", true, ["b"]];
  for (const entry of [...entries, ...disguised, "a".repeat(MAX_LENGTH + 1)]) {
    assert.throws(() => engine.compile(["a", entry, "zebra"]), {
      name: "DictionaryError",
      code: "bad-word",
      message: /^Entry 2 of the list, ".*", is not a word of 1 to 100 letters/,
    });
  }
});

test("a string is not taken for a list of its letters", () => {
  assert.throws(() => engine.compile("cat"), /Expected a list of words/);
});

test("a list over the limit is refused", () => {
  assert.throws(() => engine.compile(Array(MAX_WORDS + 1)), {
    code: "too-large",
    message: "The list has 8,000,001 words, and the most is 8,000,000.",
  });
});
