import assert from "node:assert/strict";
import { test } from "node:test";
import { applyPedal } from "./pedal.ts";

/** The key is down from 2 s to 4 s. The pedal goes down and up in turn at the times given. */
const CASES = [
  ["with no pedal ends with its key", [], 4],
  ["under the pedal rings until it lifts", [1, 7], 7],
  ["is caught by a pedal pressed while its key is down", [3, 7], 7],
  ["outlasts the pedal while its key is down", [1, 3], 4],
  ["is caught again after a change of pedal", [1, 3, 3.5, 9], 9],
  ["is missed by a pedal pressed as its key rises", [4, 7], 4],
  ["is cleared by a change of pedal as its key rises", [1, 4, 4, 9], 4],
  ["is cleared by a later change of pedal, however quick", [1, 6, 6, 9], 6],
  ["under a pedal that never lifts still ends", [1], 4],
];

for (const [name, times, end] of CASES) {
  test(`A note ${name}`, () => {
    const note = { start: 2, duration: 2, key: 60, velocity: 40 };
    const pedal = times.map((time, i) => ({ time, down: i % 2 === 0 }));
    assert.deepEqual(applyPedal([note], pedal), [{ ...note, duration: end - 2 }]);
  });
}

test("A key struck again stops its own ringing string and no other", () => {
  const notes = [[0, 60], [0, 64], [3, 60]]
    .map(([start, key]) => ({ start, key, duration: 1, velocity: 40 }));
  const pedal = [{ time: 0, down: true }, { time: 8, down: false }];
  assert.deepEqual(applyPedal(notes, pedal).map((note) => note.duration), [3, 8, 5]);
});
