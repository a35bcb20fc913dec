import assert from "node:assert/strict";
import { test } from "node:test";
import { openDictionary } from "../../../../wasm/mod.ts";
import { find } from "./finder_page.tsx";

const words = await openDictionary();

test("a word is checked, with all its anagrams and the words within it", () => {
  const { check, anagrams, within, near } = find(words, " Retains ");
  assert.deepEqual([check, near], [{ word: "retains", isWord: true }, []]);
  assert.ok(["nastier", "retinas"].every((word) => anagrams.includes(word)));
  assert.ok(!anagrams.includes("retains") && within[0].length === 6);
});

test("a misspelling has its near spellings, and a pattern its matches", () => {
  assert.equal(find(words, "freind").near[0], "friend");
  assert.equal(find(words, "skool").near[0], "school");
  assert.deepEqual(find(words, "moonl_ght").matching, ["moonlight"]);
  assert.deepEqual(find(words, "c[au]t").matching, ["cat", "cut"]);
  assert.throws(() => find(words, "c[at"), SyntaxError);
});

test("a rude word can be checked, but is never offered", () => {
  assert.equal(find(words, "shit").check.isWord, true);
  assert.equal(find(words.tier("clean"), "shit").check.isWord, false);
  const { matching, anagrams } = find(words, "sh?t");
  assert.ok(matching.includes("shot") && ![...matching, ...anagrams].includes("shit"));
});

test("whatever is typed is answered", () => {
  for (const query of ["42", "<b>", "é!", "???????????????", "*", "a".repeat(20), "ß"]) {
    assert.ok(find(words, query).within.length <= 120);
  }
});
