import assert from "node:assert/strict";
import { test } from "node:test";
import { topLevel } from "../../rules/falldown/curve.ts";
import { ITEMS, takeItem } from "../../rules/falldown/items.ts";
import { FALLDOWN, SPELLDOWN } from "../../rules/falldown/rules.ts";
import { nextRowOf, POWER_UPS } from "../../rules/falldown/state.ts";
import { Playback } from "../../rules/playback.ts";
import { edition, startSession } from "../../rules/testing.ts";
import { findSafeRun } from "./testing.ts";

/** The same rules with the worst of luck: no power-up is ever found, and no power-down missed. */
function unlucky(rules, met = new Set()) {
  return {
    ...rules,
    tick(state, context) {
      const row = nextRowOf(state);
      const kind = row.item?.kind;
      if (kind) {
        met.add(kind);
        if (POWER_UPS.includes(kind)) row.item = null;
        if (kind === "rush" || kind === "reverse") takeItem(state, row, context);
      }
      rules.tick(state, context);
    },
  };
}

/** A run to top speed, and through five more levels at it. */
function search(rules, seed, difficulty) {
  const goal = topLevel(rules.game, difficulty) + 5;
  return findSafeRun(startSession(rules, seed, { difficulty }), ({ level }) => level >= goal);
}

for (const rules of [FALLDOWN, SPELLDOWN]) {
  // The easier settings only put slower levels before Hard's, so most seeds go to Hard.
  test(`${rules.game} can be survived on 1,000 seeds, with no power-up and every power-down`, () => {
    const met = new Set();
    const difficultyOf = (seed) => ["easy", "normal"][seed % 50] ?? "hard";
    const seeds = Array.from({ length: 1000 }, (_, seed) => seed);
    const lost = seeds.filter((seed) => !search(unlucky(rules, met), seed, difficultyOf(seed)));
    assert.deepEqual(lost, []);
    assert.equal(met.size, ITEMS.length);
  });

  test(`what the search finds in ${rules.game} replays without a scratch`, () => {
    const playback = new Playback(search(rules, 1, "normal"), edition);
    playback.advanceTo(Infinity);
    const { state, events } = playback.session;
    assert.ok(state.level >= topLevel(rules.game, "normal") + 5);
    assert.ok(events.take().every(({ type }) => type !== "life-lost" && type !== "shield-broke"));
  });
}

test("the search fails where the rows cannot be survived", () => {
  const gluedForGood = {
    ...FALLDOWN,
    tick(state, context) {
      state.effects.glue = 9;
      FALLDOWN.tick(state, context);
    },
  };
  assert.equal(search(gluedForGood, 1, "hard"), undefined);
});
