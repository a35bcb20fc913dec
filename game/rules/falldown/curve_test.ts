import assert from "node:assert/strict";
import { test } from "node:test";
import { DIFFICULTIES } from "../settings.ts";
import { speedAt, TENTHS, topLevel } from "./curve.ts";

for (const [variant, closest] of [["falldown", 9], ["spelldown", 12]]) {
  test(`in ${variant} each level is faster and closer, down to a floor`, () => {
    for (const difficulty of DIFFICULTIES) {
      const top = topLevel(variant, difficulty);
      for (let level = 2; level <= top; level++) {
        const [before, now] = [level - 1, level].map((n) => speedAt(variant, difficulty, n));
        assert.ok(now.rowDelay < before.rowDelay);
        assert.equal(now.spacing, Math.max(closest, before.spacing - 1));
      }
      assert.deepEqual(speedAt(variant, difficulty, 10_000), speedAt(variant, difficulty, top));
      assert.ok(speedAt(variant, difficulty, top).rowDelay > 2 * TENTHS);
    }
  });

  test(`in ${variant} an easier setting is never faster or closer`, () => {
    for (let level = 1; level < 50; level++) {
      const [easy, normal, hard] = DIFFICULTIES.map((name) => speedAt(variant, name, level));
      for (const key of ["rowDelay", "spacing"]) {
        assert.ok(easy[key] >= normal[key] && normal[key] >= hard[key]);
      }
    }
  });
}
