import assert from "node:assert/strict";
import { test } from "node:test";
import { BOARDS_EXPORT, makeArchive, parseArchive } from "./archive.ts";

/** As the first release wrote it. Every later one must read it. */
const FIRST_RELEASE = [
  `{"format":"letter-rain-boards","version":1}`,
  `{"id":"0123456789abcdef01234567","game":"hand","difficulty":"normal","daily":"2027-01-01","name":"=\\"<b>李\\"","score":155,"bestWord":{"word":"waybill","points":155},"at":1800000000000,"replay":"run1-1-a-A"}`,
  `{"id":"89abcdef0123456789abcdef","removed":true}`,
  `{"count":2}`,
];

const read = (lines) => Array.fromAsync(parseArchive(lines, BOARDS_EXPORT));

test("an export of the first release is read whole, and written back as version 2", async () => {
  assert.deepEqual(
    await Array.fromAsync(makeArchive(parseArchive(FIRST_RELEASE, BOARDS_EXPORT), BOARDS_EXPORT)),
    FIRST_RELEASE.with(0, `{"format":"letter-rain-boards","version":2}`),
  );
  assert.equal(
    (await read([`\ufeff${FIRST_RELEASE[0]}`, ...FIRST_RELEASE.slice(1), ""])).length,
    2,
  );
});

test("a faulty export is refused with the cause", async () => {
  const cases = [
    [[], /not an export/],
    [["name,score"], /not an export/],
    [FIRST_RELEASE.with(0, `{"format":"letter-rain-boards","version":3}`), /newer version/],
    [FIRST_RELEASE.slice(0, -1), /cut short/],
    [FIRST_RELEASE.with(1, FIRST_RELEASE[1].slice(0, 50)), /Line 2 .* cut short/],
    [FIRST_RELEASE.with(1, FIRST_RELEASE[1].replace(":155,", ":-1,")), /Line 2 .* score/],
    [FIRST_RELEASE.with(1, "x".repeat(64_001)), /Line 2 .* over 64000 characters/],
    [FIRST_RELEASE.toSpliced(1, 1), /Line 3 .* 1 records/],
    [[...FIRST_RELEASE, FIRST_RELEASE[2]], /Line 5 .* after the closing/],
  ];
  for (const [lines, message] of cases) await assert.rejects(read(lines), message);
});
