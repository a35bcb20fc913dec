import assert from "node:assert/strict";
import { test } from "node:test";
import { streakOn } from "./attempts.ts";

test("a streak counts days in a row, and holds until a whole day is missed", () => {
  const cases = [
    [[], 0],
    [["2027-03-01"], 1],
    [["2027-02-27", "2027-02-28"], 2],
    [["2027-02-27", "2027-02-28", "2027-03-01"], 3],
    [["2027-02-26", "2027-02-27"], 0],
    [["2027-02-26", "2027-02-28", "2027-03-01"], 2],
    // A traveller can have played tomorrow's.
    [["2027-03-01", "2027-03-02"], 1],
  ];
  for (const [played, days] of cases) assert.equal(streakOn("2027-03-01", new Set(played)), days);
});
