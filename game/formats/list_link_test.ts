import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import * as v from "valibot";
import { SPELLING_LIST, tidyListName } from "../rules/spelling_list.ts";
import { makeListLink, parseListLink } from "./list_link.ts";

const linkOf = (texts, language = "en") =>
  makeListLink({ name: "", language, entries: texts.map((text) => ({ text })) });

test("any list comes back from its link, in order", async () => {
  const note = fc.string({ unit: "binary", minLength: 1, maxLength: 30 });
  const text = fc.stringMatching(/^[a-zA-Zé][a-zé’' -]{0,30}$/);
  const entry = fc.record({ text, clue: note, sentence: note, say: note }, {
    requiredKeys: ["text"],
    noNullPrototype: true,
  });
  await fc.assert(
    fc.property(note.map(tidyListName), fc.array(entry), (name, entries) => {
      const list = { name, language: "en", entries };
      assert.deepEqual(parseListLink(makeListLink(list)), list);
    }),
    { seed: 1 },
  );
});

for (
  const [text, problem] of [
    [linkOf(["cat"]).slice(0, -2), "cut-short"],
    [linkOf([""]), "damaged"],
    [linkOf(["a!"]), "damaged"],
    [linkOf(["a".repeat(41)]), "damaged"],
    [linkOf(Array(5001).fill("at")), "too-large"],
    [linkOf(["cat"], "no such"), "damaged"],
    [linkOf(["ca\u202et"], "it"), "damaged"],
    ["list4-0-0-", "newer"],
  ]
) {
  test(`${text.slice(0, 24)} is refused as ${problem}`, () => {
    assert.throws(() => parseListLink(text), { problem });
  });
}

test("a list's name loses control and direction characters, in a link or a room's terms", () => {
  const entries = [{ text: "cat" }];
  const list = { name: "Week\u202e\r\n3\0b\u2066 👩‍🏫", language: "en", entries };
  assert.equal(parseListLink(makeListLink(list)).name, "Week 3 b 👩‍🏫");
  assert.equal(v.parse(SPELLING_LIST, list).name, "Week 3 b 👩‍🏫");
});
