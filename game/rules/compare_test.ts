import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { compare, isTryAt } from "./compare.ts";

const SIGNS = { right: ".", wrong: "x", extra: "+", missing: "_" };

for (
  const [typed, wanted, signs] of [
    ["untill", "until", ".....+"],
    ["nife", "knife", "_...."],
    ["seperate", "separate", "...x...."],
    ["realy", "really", "...._."],
    ["", "at", "__"],
  ]
) {
  test(`"${typed}" for ${wanted} goes wrong at ${signs}`, () => {
    assert.equal(compare(typed, wanted).map(({ kind }) => SIGNS[kind]).join(""), signs);
  });
}

test("the steps hold both words whole", async () => {
  const word = fc.stringMatching(/^[abc]{0,8}$/);
  await fc.assert(
    fc.property(word, word, (typed, wanted) => {
      const side = (name) => compare(typed, wanted).map((step) => step[name] ?? "").join("");
      assert.deepEqual([side("typed"), side("wanted")], [typed, wanted]);
    }),
    { seed: 1 },
  );
});

test("a try at a word has at least half of it right", () => {
  assert.ok(isTryAt("becos", "because") && isTryAt("freind", "friend") && isTryAt("sed", "said"));
  assert.ok(!isTryAt("ub", "because") && !isTryAt("nerd", "because"));
});
