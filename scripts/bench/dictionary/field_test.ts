import assert from "node:assert/strict";
import { test } from "node:test";
import { A_TO_Z } from "../../../wasm/alphabet.ts";
import { readEdition } from "../../lists/editions.ts";
import { checkAgreement } from "./contest.ts";
import { askersOf, createField } from "./field.ts";
import { engineBytes } from "./inputs.ts";
import { multiply, prefixQueries, racks, wordQueries } from "./queries.ts";

const words = readEdition(1).children;
const list = { words, alphabet: A_TO_Z, foldAccents: false };

test("every contestant gives the same answers", async () => {
  const field = await createField(await engineBytes(), list);
  const queries = {
    has: wordQueries(list),
    hasPrefix: prefixQueries(list, 2000),
    wordsFrom: racks(words, 12, 20),
  };
  for (const [method, asked] of Object.entries(queries)) {
    const askers = askersOf(field, method, assert.fail);
    assert.equal(Object.keys(askers).length, method === "has" ? 5 : 4);
    checkAgreement(askers, asked);
  }
});

test("one wrong answer stops the benchmark, and is named", () => {
  const askers = { right: (query) => query === "cat", wrong: () => true };
  assert.throws(() => checkAgreement(askers, ["cat", "cot"]), /"cot" differ.*"wrong":true/);
});

test("half of the queries are words, and most of the near misses are not", () => {
  const known = new Set(words);
  const answers = wordQueries(list).map((query) => known.has(query));
  const share = answers.filter(Boolean).length / words.length;
  assert.ok(share >= 0.5 && share < 0.6, `${share}`);
  const alternations = answers.filter((answer, index) => answer !== answers[index + 1]).length;
  assert.ok(Math.abs(alternations / words.length - 0.5) < 0.05);
});

test("the longer list is in order, with ten times as many different words", () => {
  const longer = multiply(words, 10);
  assert.equal(longer.length, 10 * words.length);
  assert.deepEqual(longer, [...new Set(longer)].sort());
});
