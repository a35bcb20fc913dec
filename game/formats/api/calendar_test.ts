import assert from "node:assert/strict";
import { test } from "node:test";
import { addDays, firstMoment, isDate, lastMoment, weekOf } from "./calendar.ts";

test("only a real date, written in full, is a date", () => {
  assert.ok(["2028-02-29", "2027-12-31"].every(isDate));
  assert.deepEqual(
    ["2027-02-29", "2027-13-01", "2027-1-1", "2027", "", "today"].filter(isDate),
    [],
  );
});

test("days are counted across months, years, leap days and clock changes", () => {
  const cases = [
    ["2027-12-31", 1, "2028-01-01"],
    ["2028-03-01", -1, "2028-02-29"],
    ["2027-03-14", 1, "2027-03-15"],
    ["2027-10-31", 1, "2027-11-01"],
  ];
  for (const [date, days, expected] of cases) assert.equal(addDays(date, days), expected);
});

test("a week is named by its Monday", () => {
  const dates = ["2026-12-27", "2026-12-28", "2027-01-01", "2027-01-03"];
  assert.deepEqual(dates.map(weekOf), ["2026-12-21", "2026-12-28", "2026-12-28", "2026-12-28"]);
});

test("a date lasts from its midnight in the first time zone to the next in the last", () => {
  assert.equal(firstMoment("2027-03-10"), Date.parse("2027-03-10T00:00+14:00"));
  assert.equal(lastMoment("2027-03-10"), Date.parse("2027-03-11T00:00-12:00"));
});
