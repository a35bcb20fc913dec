import assert from "node:assert/strict";
import { test } from "node:test";
import { edition } from "../../game/rules/testing.ts";
import { judge } from "./goals.ts";
import { playtest } from "./playtest.ts";
import { spreadOf, summarise } from "./rows.ts";

/** A row of Rain whose runs passed these numbers of levels. */
function rain(difficulty, player, levels, score = 100) {
  const runs = levels.map((levelsPassed) => ({ levelsPassed, score, seconds: 60, hasEnded: true }));
  return summarise({ game: "rain", difficulty, player }, runs);
}

function missed(findings) {
  const goals = judge({ rows: [], cheap: [], ladder: [], dealer: [], ...findings });
  return goals.filter(({ met }) => !met).map(({ name, measured }) => [name, measured]);
}

test("a level's pass rate counts all runs, and passing the last is a win", () => {
  const { passRateByLevel, winRate } = rain("easy", "child", [0, 2, 9, 10]);
  assert.deepEqual(passRateByLevel, [0.75, 0.75, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.25]);
  assert.equal(winRate, 0.25);
});

test("a spread's figures are those of real runs", () => {
  const scores = Array.from({ length: 20 }, (_, index) => 20 - index);
  assert.deepEqual(spreadOf(scores), { lowest: 1, low: 2, median: 10, high: 18, highest: 20 });
});

test("a goal is met on its bound, and missed beyond it", () => {
  assert.deepEqual(missed({ rows: [rain("hard", "expert", [8, 9, 10, 10, 10])] }), []);
  assert.deepEqual(missed({ rows: [rain("hard", "expert", [10])] }), [
    ["Rain, Hard: expert wins", 1],
  ]);
  assert.deepEqual(missed({ rows: [rain("hard", "expert", [0, 0, 9, 10, 10])] }), [
    ["Rain, Hard: expert is stopped by its worst level", 0.4],
  ]);
});

test("getting further on a harder setting, or by a cheap strategy, misses a goal", () => {
  assert.deepEqual(missed({ rows: [rain("normal", "child", [1]), rain("hard", "child", [2])] }), [
    ["Rain: cases of a harder setting going better", 1],
  ]);
  const cheap = [rain("normal", "one word", [1], 50), rain("normal", "mashing keys", [1], 125)];
  assert.deepEqual(missed({ rows: [rain("normal", "expert", [10])], cheap }), [
    ["Rain, Normal: best cheap score against the expert's", 1.25],
  ]);
});

test("on Easy no cheap strategy outscores Rain's expert, and a playtest repeats exactly", () => {
  const scope = { games: ["rain"], difficulties: ["easy"], players: ["expert"], extras: ["cheap"] };
  const findings = playtest(edition, { ...scope, seeds: 3 });
  assert.deepEqual(missed(findings), []);
  assert.ok(findings.cheap.every(({ score }) => score.median > 0));
  assert.deepEqual(playtest(edition, { ...scope, extras: [], seeds: 3 }).rows, findings.rows);
});
