import assert from "node:assert/strict";
import { test } from "node:test";
import { printable } from "./terminal.ts";

test("what could steer a terminal is written out, and other text is left", () => {
  assert.equal(printable("\x1b[2J\x07\r\x9b\u202e"), "\\u001b[2J\\u0007\\u000d\\u009b\\u202e");
  assert.equal(printable("Zoë\t👩‍🏫\nañо"), "Zoë\t👩‍🏫\nañо");
  const names = ["\x7f\x9b\u2066"];
  assert.deepEqual(JSON.parse(printable(JSON.stringify(names))), names);
});
