import assert from "node:assert/strict";
import { test } from "node:test";
import { parseReadyLists, readyListsName } from "../../game/formats/ready_lists.ts";
import { fold } from "../../game/rules/language.ts";
import { currentEdition } from "../../game/rules/lexicon.ts";
import { readyListsStep } from "../build/ready_lists.ts";
import { openEdition } from "../edition.ts";
import { makeReadyLists, MIN_WORDS, readPatterns } from "./ready_lists.ts";

const files = await readyListsStep.make();

for (const [code, least] of [["en", 40], ["fr", 25], ["es", 25], ["de", 25]]) {
  test(`${code} has ${least} lists or more, of common words that fit their patterns`, async () => {
    const { language, words } = await openEdition(currentEdition(code));
    const { groups, forms } = readPatterns(code);
    const lists = parseReadyLists(files[readyListsName(code)]);
    assert.ok(lists.length >= least);
    assert.equal(new Set(lists.map(({ id }) => id)).size, lists.length);
    for (const list of lists) {
      const pattern = new RegExp({ ...groups, ...forms }[list.group][list.name], "u");
      const fitting = list.words.filter((word) =>
        pattern.test(word.toLowerCase()) && words.tier("common").has(fold(language, word))
      );
      assert.deepEqual(fitting, list.words, list.id);
      assert.ok(new Set(fitting).size >= MIN_WORDS, list.id);
    }
  });
}

const candidatesOf = (text) =>
  text.split(" ").map((written) => ({ written, isInflected: written.endsWith("s") }));
const SILENT_K = { groups: { Silent: { K: "^kn" } }, forms: {}, except: "knave" };

test("a list has base words alone, one of each family, and the shortest first", () => {
  const words = "knowledge knows knowledgeable cat knave knee knot knit knob knife knock knack";
  assert.deepEqual(makeReadyLists(SILENT_K, candidatesOf(words)), [{
    id: "Silent: K",
    group: "Silent",
    name: "K",
    words: "knee knot knit knob knife knock knack knowledge".split(" "),
  }]);
});

test("a pattern that fits too few words is refused by name", () => {
  assert.throws(() => makeReadyLists(SILENT_K, candidatesOf("knee knot")), /"K" fits fewer than 8/);
});
