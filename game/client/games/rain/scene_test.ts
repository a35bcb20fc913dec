import assert from "node:assert/strict";
import { test } from "node:test";
import { MODELS } from "../../../players/models.ts";
import { modelRun } from "../../../players/testing.ts";
import { timeOfNight } from "./scene.ts";

test("the night goes on with each level, and the sun rises only on a victory", () => {
  const after = (minutes, model) =>
    timeOfNight(modelRun("rain", 1, { model, ticks: minutes * 3600 }).state);
  const times = [0.5, 1.5, 5, 10.2, 11].map((minutes) => after(minutes, MODELS.expert));
  assert.deepEqual(times.map((time) => Math.round(10 * time)), [0, 1, 4, 9, 10]);
  assert.ok(after(11, MODELS.child) < 0.5);
});
