import assert from "node:assert/strict";
import { test } from "node:test";
import { sampleFile, sampleFor, SCORE_FILE } from "../../game/formats/piano_score.ts";
import { musicStep } from "./music.ts";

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
