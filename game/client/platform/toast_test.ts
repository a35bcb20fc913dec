import assert from "node:assert/strict";
import { test } from "node:test";
import { toast, toasts } from "./toast.ts";

test("notices take turns, and one replaces another on its topic", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  function after(ms) {
    context.mock.timers.tick(ms);
    return toasts.value.map(({ text }) => text);
  }
  toasts.value = [];
  for (const text of ["Saved", "Sent", "Saved"]) toast(text);
  for (const text of ["No Q", "No X", "No Z"]) toast(text, "letter");
  assert.deepEqual(after(3499), ["Saved", "Sent", "No Z"]);
  assert.deepEqual(after(1), ["Sent", "No Z"]);
  assert.deepEqual(after(3500), ["No Z"]);
  assert.deepEqual(after(3500), ["No Z"], "the last lingers");
  assert.deepEqual(after(3500), []);
  context.mock.timers.reset();
});
