import assert from "node:assert/strict";
import { test } from "node:test";
import { edition } from "../../../../rules/testing.ts";
import { withoutRudeWords } from "../found_words.tsx";
import { gainOf, stepsOf } from "./steps.ts";

const shared = (word, points) => ({ word, points, isUnique: false });
const unique = (word, points) => ({ word, points, isUnique: true });

test("shared words come first, and the steps add up to each score with its bonus", () => {
  const steps = stepsOf({
    runs: [
      { id: 1, words: [unique("quiz", 22), shared("rain", 30), unique("at", 2), unique("at", 2)] },
      { id: 2, words: [shared("rain", 4), unique("moon", 6)] },
    ],
  });
  assert.deepEqual(steps.map(({ word }) => word), ["rain", "at", "moon", "quiz"]);
  assert.deepEqual([gainOf(steps, 1), gainOf(steps, 2)], [56 + 26, 10 + 6]);
  assert.equal(gainOf(steps.slice(0, 1), 2), 4);
});

test("a reveal of any number of words is over within half a minute", () => {
  for (const length of [0, 1, 6, 7, 30, 2000]) {
    const words = Array.from({ length }, (_, index) => unique(`word ${index}`, index));
    const times = stepsOf({ runs: [{ id: 1, words }] }).map(({ ms }) => ms);
    assert.ok(times.every((ms) => ms > 0) && times.reduce((a, b) => a + b, 0) < 30_000);
  }
});

test("rude words are hidden and keep their points, shared or not", () => {
  const runs = [
    { id: 1, words: [shared("shit", 7), unique("moon", 6)] },
    { id: 2, words: [shared("shit", 7), unique("fuck", 13)] },
  ];
  const steps = stepsOf(withoutRudeWords({ runs }, edition));
  assert.deepEqual(steps.map(({ word }) => word), ["•••", "moon", "•••"]);
  assert.deepEqual([gainOf(steps, 1), gainOf(steps, 2)], [19, 33]);
});
