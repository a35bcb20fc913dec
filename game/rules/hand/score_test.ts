import assert from "node:assert/strict";
import { test } from "node:test";
import { shareOf, sumOf } from "./score.ts";

test("a word scores its value times its length, and 50 more for the whole hand", () => {
  const cases = { it: 4, was: 18, fork: 44, scored: 54, waybill: 155 };
  for (const [word, points] of Object.entries(cases)) {
    assert.equal(sumOf(word, { size: 7, bonus: 50, language: "en" }).points, points);
  }
  assert.deepEqual(sumOf("waybill", { size: 7, bonus: 50, language: "en" }), {
    value: 15,
    length: 7,
    bonus: 50,
    points: 155,
  });
  assert.equal(sumOf("waybill", { size: 8, bonus: 50, language: "en" }).points, 105);
});

test("a share is 100 only at the best or above it, and never more", () => {
  const cases = [[0, 155, 0], [54, 155, 34], [999, 1000, 99], [155, 155, 100], [160, 155, 100]];
  for (const [points, best, share] of cases) assert.equal(shareOf(points, best), share);
  assert.equal(shareOf(0, 0), 100);
});
