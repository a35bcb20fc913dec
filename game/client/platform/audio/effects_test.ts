import assert from "node:assert/strict";
import { test } from "node:test";
import { EFFECTS, pentatonicStep } from "./effects.ts";
import { keyOf } from "./pitch.ts";

test("A word's letters climb the pentatonic scale for two octaves, then stay near the top", () => {
  assert.deepEqual(
    Array.from({ length: 15 }, (_, n) => pentatonicStep(n)),
    [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 21, 24, 21, 24],
  );
});

test("Every effect but the splash is in D flat major", () => {
  const scale = ["Db4", "Eb4", "F4", "Gb4", "Ab4", "Bb4", "C4"].map((name) => keyOf(name) % 12);
  const { splash: _, ...pitched } = EFFECTS;
  for (const [name, effect] of Object.entries(pitched)) {
    for (const { frequency } of effect) {
      const key = 69 + 12 * Math.log2(frequency / 440);
      assert.ok(
        Math.abs(key - Math.round(key)) < 0.03 && scale.includes(Math.round(key) % 12),
        name,
      );
    }
  }
});
