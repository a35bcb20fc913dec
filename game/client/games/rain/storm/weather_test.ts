import assert from "node:assert/strict";
import { test } from "node:test";
import { Lightning } from "./weather.ts";

test("asked for on every frame, lightning still flashes once a second at most", () => {
  const lightning = new Lightning();
  let flashes = 0;
  for (let frame = 0; frame < 600; frame++) {
    const before = lightning.brightness;
    lightning.strike(1);
    lightning.pass(1 / 60);
    if (lightning.brightness > before) flashes++;
  }
  assert.ok(flashes > 5 && flashes <= 10, `${flashes} flashes in ten seconds`);
});
