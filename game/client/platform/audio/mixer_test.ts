import assert from "node:assert/strict";
import { test } from "node:test";
import { gainOf } from "./mixer.ts";

test("A slider's gain is its square, within 0 and 1 whatever it is given, and 0 when muted", () => {
  const gain = (music, muted = false) => gainOf({ music, effects: 1, muted }, "music");
  assert.deepEqual([0, 0.5, 1, 7, -1, NaN].map((music) => gain(music)), [0, 0.25, 1, 1, 0, 0]);
  assert.equal(gain(1, true), 0);
});
