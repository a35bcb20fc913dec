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
    ["", "name-empty"],
    [" \t\n", "name-empty"],
    ["\u200d", "name-empty"],
    ["\u0301", "name-empty"],
    ["a".repeat(17), "name-too-long"],
    [`a${"\u200d".repeat(300)}`, "name-too-long"],
    ["\u3164", "name-invisible"],
    ["\u2800", "name-invisible"],
    ["Al\u202eevil", "name-invisible"],
    ["Al\u001b[2J", "name-invisible"],
    ["Al\ud800", "name-invisible"],
    [`A${"\u0489".repeat(9)}`, "name-accents"],
  ];
  for (const [name, reason] of cases) assert.equal(nameFault(tidyName(name)), reason);
});

test("spaces are trimmed and single, and accents are composed", () => {
  assert.equal(tidyName("  Zoe\u0308 \n Ann "), "Zoë Ann");
});

test("an over-long name is measured before it is composed", (t) => {
  const normalize = t.mock.method(String.prototype, "normalize");
  const fault = nameFault(tidyName(`a${"\u0301".repeat(16_000)}${"\u0316".repeat(16_000)}`));
  normalize.mock.restore();
  assert.deepEqual([fault, normalize.mock.callCount()], ["name-too-long", 0]);
});

test("characters are counted as Intl.Segmenter, which older browsers lack, counts them", () => {
  for (const text of ["🇫🇷", "👍🏽", "🏴󠁧󠁢󠁳󠁣󠁴󠁿", "श्री", "क्षि", "น้ำ", "\u1112\u1161\u11ab", "1️⃣", "ñ", "ﷺ"]) {
    for (let count = 1; count <= 17; count++) {
      const name = text.repeat(count);
      const isTooLong = [...new Intl.Segmenter().segment(name)].length > 16;
      assert.equal(nameFault(name) === "name-too-long", isTooLong, name);
    }
  }
});
