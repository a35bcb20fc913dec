import assert from "node:assert/strict";
import { test } from "node:test";
import { fromRoot } from "../paths.ts";
import { RECORDINGS } from "./music.ts";
import { trimMp3 } from "./trim_mp3.ts";

const RECORDING = Deno.readFileSync(fromRoot(RECORDINGS, "C4v10.mp3"));
const TAG_BYTES = 84;

test("An MP3 kept whole gets the very totals that its encoder wrote", () => {
  assert.deepEqual(trimMp3(RECORDING, Infinity), RECORDING.subarray(TAG_BYTES));
});

test("A trimmed MP3 ends on a frame's edge and tells its new length", () => {
  const trimmed = trimMp3(RECORDING, 2);
  const view = new DataView(trimmed.buffer);
  assert.equal(view.getUint32(44), Math.ceil(2 * 44_100 / 1152));
  assert.equal(view.getUint32(48), trimmed.length);
  assert.deepEqual([...RECORDING.subarray(TAG_BYTES + trimmed.length).slice(0, 2)], [0xff, 0xfb]);
});

test("What is not such an MP3 is refused with the cause", () => {
  assert.throws(() => trimMp3(new Uint8Array(500), 1), /Xing frame/);
  assert.throws(() => trimMp3(RECORDING.with(TAG_BYTES + 417, 0), 1), /frame at byte 417/);
});
