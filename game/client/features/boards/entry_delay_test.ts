import assert from "node:assert/strict";
import { test } from "node:test";
import { DAY_MS } from "../../../formats/api/calendar.ts";
import { currentRules } from "../../../rules/games.ts";
import { createSetup } from "../../../rules/session.ts";
import { entryDelay } from "./entry_delay.ts";

const MINUTE = { setup: createSetup(currentRules("rain"), 1), moves: [], ticks: 3600 };

test("a daily, or a run on an old seed, is sent at once on any date", () => {
  for (let day = 0; day < 120; day++) {
    const now = Date.UTC(2026, 11, 1, 12) + day * DAY_MS;
    assert.equal(entryDelay(MINUTE, 0, now), 0);
    assert.equal(entryDelay(MINUTE, now - 30 * DAY_MS, now), 0);
  }
});

test("a run waits no longer than it took, though the clock was put back", () => {
  assert.equal(entryDelay(MINUTE, 1000, 51_000), 9400);
  assert.equal(entryDelay(MINUTE, 400 * DAY_MS, 0), 59_400);
});
