import assert from "node:assert/strict";
import { test } from "node:test";
import { BEGINNING, dueNotes, LEAD_IN } from "./track.ts";
import * as fc from "fast-check";

const LOOP = { notes: [{ start: 0.5 }, { start: 0.5 }, { start: 2 }, { start: 3 }], length: 4 };

const CASES = [
  ["a chord is never split", { index: 0, time: 1 }, { now: 0, until: 1.001, speed: 1 }, [1, 1]],
  ["a note at the very end waits", { index: 2, time: 1 }, { now: 0, until: 2, speed: 1 }, [1]],
  ["the loop comes round", { index: 3, time: 1 }, { now: 0, until: 4.1, speed: 1 }, [
    1,
    2.5,
    2.5,
    4,
  ]],
  ["speed shortens the gaps", { index: 1, time: 1 }, { now: 0, until: 3, speed: 2 }, [
    1,
    1.75,
    2.25,
  ]],
  [
    "after a stall no note is skipped or bunched",
    { index: 2, time: 1 },
    { now: 60, until: 62, speed: 1 },
    [60 + LEAD_IN, 61 + LEAD_IN],
  ],
];

for (const [name, cursor, stretch, times] of CASES) {
  test(`In a sequence, ${name}`, () => {
    const { due } = dueNotes(LOOP, cursor, stretch);
    assert.deepEqual(due.map(({ time }) => time), times);
    assert.equal(due[0].note, LOOP.notes[cursor.index]);
  });
}

test("The notes and their times do not depend on how often they are asked for", async () => {
  const gaps = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { maxLength: 60, size: "max" });
  await fc.assert(
    fc.property(gaps, (gaps) => {
      let now = 0;
      let next = dueNotes(LOOP, BEGINNING, { now, until: 1, speed: 1 });
      const played = [...next.due];
      for (const gap of gaps) {
        now += gap;
        next = dueNotes(LOOP, next.cursor, { now, until: now + 1, speed: 1 });
        played.push(...next.due);
      }
      assert.deepEqual(played, dueNotes(LOOP, BEGINNING, { now: 0, until: now + 1, speed: 1 }).due);
    }),
    { seed: 1 },
  );
});
