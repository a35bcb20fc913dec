import assert from "node:assert/strict";
import { test } from "node:test";
import { createRandom, nextBetween, nextUint32, pick, pickWeighted, shuffled } from "./random.ts";

function shares(draw) {
  const random = createRandom(7);
  const draws = Array.from({ length: 30_000 }, () => draw(random));
  const groups = Object.entries(Object.groupBy(draws, String));
  return Object.fromEntries(groups.map(([key, group]) => [key, Math.round(group.length / 2500)]));
}

test("the generator's numbers never change, since replays depend on them", () => {
  const first = (random) => [nextUint32(random), nextUint32(random)];
  assert.deepEqual([createRandom(0), createRandom(1), createRandom(1, 2, 3)].map(first), [
    [2462723854, 1020716019],
    [1348811757, 3428229867],
    [761789663, 4007489912],
  ]);
});

test("draws are even, or follow their weights (in twelfths)", () => {
  assert.deepEqual(shares((random) => nextBetween(random, 3, 6)), { 3: 3, 4: 3, 5: 3, 6: 3 });
  assert.deepEqual(shares((random) => pick(random, ["a", "b"])), { a: 6, b: 6 });
  assert.deepEqual(shares((random) => pickWeighted(random, [1, 0, 3, 8])), { 0: 1, 2: 3, 3: 8 });
  assert.deepEqual(Object.values(shares((random) => shuffled(random, "abc"))), [2, 2, 2, 2, 2, 2]);
});

test("picking from nothing is an error", () => {
  assert.throws(() => pick(createRandom(1), []), RangeError);
});
