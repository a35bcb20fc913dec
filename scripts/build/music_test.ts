import assert from "node:assert/strict";
import { test } from "node:test";
import { sampleFile, sampleFor, SCORE_FILE } from "../../game/formats/piano_score.ts";
import { applyPedal, musicStep } from "./music.ts";

const files = await musicStep.make();
const score = JSON.parse(files[SCORE_FILE]);

test("The score holds the whole performance, in order, and dies away before it repeats", () => {
  assert.equal(score.notes.length, 1491);
  score.notes.forEach((note, i) => {
    assert.ok(note.start >= (score.notes[i - 1]?.start ?? 0));
    assert.ok(note.duration > 0 && note.start + note.duration < score.length - 2);
  });
});

test("Every note has a recording within three semitones, and all come to under a megabyte", () => {
  for (const note of score.notes) {
    const { key } = sampleFor(note.key, score.sampledKeys);
    assert.ok(Math.abs(key - note.key) <= 3 && files[sampleFile(key)].length > 5000);
  }
  assert.ok(Object.values(files).reduce((sum, file) => sum + file.length, 0) < 1_000_000);
});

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
