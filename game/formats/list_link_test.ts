import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { makeListLink, parseListLink } from "./list_link.ts";

test("any list comes back from its link, in order", async () => {
  const name = fc.string({ unit: "binary", maxLength: 30 });
  const words = fc.array(fc.stringMatching(/^[a-z]{2,15}$/));
  await fc.assert(
    fc.property(name, words, (name, words) => {
      assert.deepEqual(parseListLink(makeListLink({ name, words })), { name, words });
    }),
    { seed: 1 },
  );
});

for (
  const [text, problem] of [
    [makeListLink({ name: "Week 1", words: ["cat"] }).slice(0, -2), "cut-short"],
    [makeListLink({ name: "", words: ["a"] }), "damaged"],
    [makeListLink({ name: "", words: ["a!"] }), "damaged"],
    [makeListLink({ name: "", words: Array(5001).fill("at") }), "too-large"],
    ["list2-0-0-", "newer"],
  ]
) {
  test(`${text.slice(0, 24)} is refused as ${problem}`, () => {
    assert.throws(() => parseListLink(text), { problem });
  });
}
