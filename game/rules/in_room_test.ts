import assert from "node:assert/strict";
import { test } from "node:test";
import { currentRules, GAME_IDS } from "./games.ts";
import { startSession } from "./testing.ts";

test("in a live round, a game with a clock never waits for a player who does nothing", () => {
  for (const game of GAME_IDS) {
    const rules = currentRules(game);
    const plan = rules.inRoom?.({ minutes: 2, listLength: 0 });
    if (!plan) continue;
    const session = startSession(rules, 1, plan.settings);
    if (session.pace === "waiting") continue;
    const length = plan.ticks ?? 2 * 3600;
    while (session.ticks < length && session.pace === "running") session.tick();
    assert.notEqual(session.pace, "waiting", game);
  }
});

test("a round of Rain lasts its levels exactly, though no target is met, and is unranked", () => {
  const rules = currentRules("rain");
  const { settings, ticks } = rules.inRoom({ minutes: 3, listLength: 0 });
  const session = startSession(rules, 1, settings);
  while (session.tick());
  assert.deepEqual([session.pace, session.ticks, session.state.finished.length], [
    "over",
    ticks,
    3,
  ]);
  assert.equal(session.outcome.rankable, false);
});

test("Hand gives hints as homework but not in a race, and a hand for each word of a list", () => {
  const rules = currentRules("hand");
  const start = (minutes) =>
    startSession(rules, 1, rules.inRoom({ minutes, listLength: 12 }).settings);
  assert.deepEqual([start(null).act("hint"), start(3).act("hint")], [true, false]);
  assert.equal(start(null).setup.settings.hands, 12);
});
