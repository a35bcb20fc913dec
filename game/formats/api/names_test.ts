import assert from "node:assert/strict";
import { test } from "node:test";
import { nameFault, tidyName } from "./names.ts";

test("a name is 1 to 16 visible characters in any script", () => {
  const names = [
    "A",
    "a".repeat(16),
    "李".repeat(16),
    "श्रीनिवास",
    "علی\u200cرضا",
    "<b>Al</b>",
    "❤️",
  ];
  for (const name of [...names, "👨‍👩‍👧‍👦".repeat(16), "e\u0301".repeat(16)]) {
    assert.equal(nameFault(tidyName(name)), undefined, name);
  }
});

test("a name that is empty, too long, invisible or disruptive is refused with the reason", () => {
  const cases = [
    ["", /type a name/],
    [" \t\n", /type a name/],
    ["\u200d", /type a name/],
    ["\u0301", /type a name/],
    ["a".repeat(17), /up to 16/],
    [`a${"\u200d".repeat(300)}`, /up to 16/],
    ["\u3164", /can be seen/],
    ["\u2800", /can be seen/],
    ["Al\u202eevil", /can be seen/],
    ["Al\u001b[2J", /can be seen/],
    ["Al\ud800", /can be seen/],
    [`A${"\u0489".repeat(9)}`, /fewer accents/],
  ];
  for (const [name, reason] of cases) assert.match(nameFault(tidyName(name)), reason);
});

test("spaces are trimmed and single, and accents are composed", () => {
  assert.equal(tidyName("  Zoe\u0308 \n Ann "), "Zoë Ann");
});
