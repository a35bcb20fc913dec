import assert from "node:assert/strict";
import { test } from "node:test";
import { BAR_SECONDS, CHIP_TUNE, parseMelody, speedAt } from "./chip_tune.ts";

test("The chip tune is 32 bars long, and no instrument's notes overlap or overrun", () => {
  assert.equal(CHIP_TUNE.length, 32 * BAR_SECONDS);
  const parts = Object.values(Object.groupBy(CHIP_TUNE.notes, (note) => note.instrument));
  assert.equal(parts.length, 6);
  for (const notes of parts) {
    notes.forEach((note, i) => {
      const next = notes[i + 1]?.start ?? CHIP_TUNE.length;
      assert.ok(note.start + note.duration <= next + 1e-9, JSON.stringify(note));
    });
  }
});

test("A melody's rests take up time, and a bar of the wrong length or a bad note is refused", () => {
  assert.deepEqual(parseMelody("-:8 Db4:8"), [
    { instrument: "lead", key: 61, start: BAR_SECONDS / 2, duration: BAR_SECONDS / 2 },
  ]);
  assert.throws(() => parseMelody("F5:15"), /Expected 16 sixteenths, found 15/);
  assert.throws(() => parseMelody("H5:16"), /found "H5"/);
});

test("The chip tune quickens with every level up to a ceiling", () => {
  for (let level = 1; level < 15; level++) assert.ok(speedAt(level + 1) > speedAt(level));
  assert.deepEqual([NaN, 0, 1, 15, 1000].map(speedAt), [1, 1, 1, 1.4, 1.4]);
});
