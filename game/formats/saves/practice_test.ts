import assert from "node:assert/strict";
import { test } from "node:test";
import { addDays } from "../api/calendar.ts";
import { isDue, isKnown, withMisses, withSuccess } from "./practice.ts";

const PAIN = { word: "pain", language: "fr" };

test("a word made every day is asked after 0, 1, 3, 7 and 21 days, and is then known", () => {
  for (let start = 0; start < 400; start += 7) {
    const first = addDays("2027-01-01", start);
    let cards = withMisses([], [PAIN], first);
    const asked = [];
    for (let day = 0; day < 90; day++) {
      const today = addDays(first, day);
      if (isDue(cards[0], today)) asked.push(day);
      cards = withSuccess(withSuccess(cards, PAIN, today), PAIN, today);
    }
    assert.deepEqual(asked, [0, 1, 4, 11, 32]);
    assert.ok(isKnown(cards[0]));
  }
});

test("a miss starts a word again, and its twin in another language is another word", () => {
  const made = withSuccess(withMisses([], [PAIN], "2027-01-01"), PAIN, "2027-01-01");
  assert.deepEqual(withSuccess(made, { ...PAIN, language: "en" }, "2027-01-05"), made);
  assert.deepEqual(withMisses(made, [PAIN], "2027-01-03"), [{
    ...PAIN,
    step: 0,
    due: "2027-01-03",
  }]);
});
