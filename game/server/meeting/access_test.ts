import assert from "node:assert/strict";
import { test } from "node:test";
import { parseCode } from "../../formats/api/codes.ts";
import { edition } from "../../rules/testing.ts";
import { newCode } from "./access.ts";

test("a code that reads rude is drawn again", async () => {
  // With these as slurs, about one code in twenty would have one.
  const slurs = new Set(
    [..."bcdfghjkmnpq"].flatMap((a) => [..."bcdfghjkmnpq"].map((b) => `${a}${b}k`)),
  );
  const editions = () => Promise.resolve({ ...edition, slurs });
  for (let count = 0; count < 150; count++) {
    const code = await newCode(editions);
    assert.equal(parseCode(code), code);
    assert.ok(![...slurs].some((slur) => code.toLowerCase().includes(slur)), code);
  }
});
