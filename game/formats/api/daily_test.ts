import assert from "node:assert/strict";
import { test } from "node:test";
import { Session } from "../../rules/session.ts";
import { edition } from "../../rules/testing.ts";
import { addDays } from "./calendar.ts";
import { DAILY_GAMES, dailySetup } from "./daily.ts";

test("a daily keeps its seed, its rules and its word list for ever", () => {
  const facts = DAILY_GAMES.map((game) => dailySetup(game, "2027-01-01"))
    .map(({ seed, rules, edition }) => [seed, rules.version, edition]);
  assert.deepEqual(facts, [[2301652260, 1, 1], [1758989830, 1, 1], [26430553, 1, 1]]);
});

test("English dailies change to edition 3 on 16 January 2027", () => {
  for (const game of DAILY_GAMES) {
    const editions = ["2027-01-15", "2027-01-16"].map((date) => dailySetup(game, date).edition);
    assert.deepEqual(editions, [1, 3]);
  }
});

test("French, Spanish and German dailies change to edition 2 on 16 January 2027", () => {
  for (const language of ["fr", "es", "de"]) {
    const editions = ["2027-01-15", "2027-01-16", "2027-02-01"]
      .map((date) => dailySetup("rain", date, false, language).edition);
    assert.deepEqual(editions, [1, 2, 2]);
  }
});

test("no two dailies in ten years share a seed", () => {
  const dates = Array.from({ length: 3653 }, (_, day) => addDays("2027-01-01", day));
  const seeds = dates.flatMap((date) => DAILY_GAMES.map((game) => dailySetup(game, date).seed));
  assert.equal(new Set(seeds).size, seeds.length);
});

test("family mode is dealt the same daily as everyone else", () => {
  for (const game of DAILY_GAMES) {
    for (const date of ["2027-01-01", "2027-01-02", "2027-01-03"]) {
      const [usual, family] = [false, true]
        .map((family) => new Session(dailySetup(game, date, family), edition).state);
      assert.deepEqual(family, usual);
    }
  }
});
