import assert from "node:assert/strict";
import { test } from "node:test";
import { toTextList } from "../../../formats/saves/own_lists.ts";
import { MAX_ENTRIES } from "../../../rules/spelling_list.ts";
import { isRunOn, longListOf, ownLists, sampleOf } from "./store.ts";

const listOf = (words, name = "Week", language = "en") => ({
  name,
  language,
  entries: words.split(" ").map((text) => ({ text })),
});

function holding(context, lists) {
  const saved = lists.map((list, index) => toTextList(`list ${index}`, list));
  context.mock.getter(ownLists, "value", () => saved);
}

test("a run is a list's if it has its name and most of its words, and fits no other better", (context) => {
  const [short, long] = [listOf("sun moon star"), listOf("sun moon star comet planet")];
  holding(context, [short, long]);
  const owners = (played) => [short, long].filter((list) => isRunOn(played, list));
  assert.deepEqual(owners(short), [short]);
  assert.deepEqual(owners(long), [long]);
  assert.deepEqual(owners(listOf("sun mooon star")), [short], "before a slip was mended");
  assert.deepEqual(owners(listOf("sun cat dog")), []);
  assert.deepEqual(owners({ ...short, name: "Other" }), []);
  assert.deepEqual(owners({ ...short, language: "fr" }), []);
});

test("a sample leads back to its long list, and part of a short one does not", async (context) => {
  const words = Array.from({ length: 2 * MAX_ENTRIES }, (_, index) => `word${index}`);
  const long = listOf(words.join(" "));
  holding(context, [listOf("sun moon"), long]);
  assert.deepEqual(await longListOf(sampleOf(long)), { list: long, id: "list 1" });
  assert.ok(isRunOn(sampleOf(long), long));
  assert.equal(await longListOf(listOf("sun")), undefined);
});
