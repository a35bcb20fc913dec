import assert from "node:assert/strict";
import { test } from "node:test";
import { unwrap, wrap } from "./envelope.ts";

const NOTE = { tag: "note", version: 2, noun: "note", maxBodyLength: 20 };
const BODY = "moonlit-river_42";
const TEXT = wrap(NOTE, BODY);

test("the body comes back with its version, whatever a chat app put after it", () => {
  assert.deepEqual(unwrap(NOTE, `${TEXT}).`), { version: 2, body: BODY });
  assert.equal(unwrap(NOTE, wrap({ ...NOTE, version: 1 }, BODY)).version, 1);
});

test("a change to any one character of the body is noticed", () => {
  for (let index = TEXT.length - BODY.length; index < TEXT.length; index++) {
    const changed = `${TEXT.slice(0, index)}X${TEXT.slice(index + 1)}`;
    assert.throws(() => unwrap(NOTE, changed), { problem: "damaged" });
  }
});

test("a body over the limit is refused", () => {
  assert.throws(() => unwrap(NOTE, wrap(NOTE, "x".repeat(21))), { problem: "too-large" });
});
