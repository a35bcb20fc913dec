import assert from "node:assert/strict";
import { test } from "node:test";
import { addDays } from "../../../formats/api/calendar.ts";
import { addMonths, weeksOf } from "./calendar.tsx";
import { bestStreak } from "./attempts.ts";

test("every date is in its month's weeks, under its weekday", () => {
  for (let day = 0; day < 800; day++) {
    const date = addDays("2026-12-01", day);
    const weeks = weeksOf(date);
    assert.equal(weeks.flat().indexOf(date) % 7, (new Date(date).getUTCDay() + 6) % 7);
    assert.ok(weeks.every((week) => week.some((other) => other.startsWith(date.slice(0, 7)))));
  }
  assert.deepEqual([addMonths("2027-01-31", 1), addMonths("2027-01-31", -1)], [
    "2027-02-01",
    "2026-12-01",
  ]);
});

test("the best streak is the longest, not the latest", () => {
  const days = ["2028-02-28", "2028-02-29", "2028-03-01", "2028-03-03", "2028-03-04"];
  assert.deepEqual([bestStreak(new Set(days)), bestStreak(new Set())], [3, 0]);
});
