import assert from "node:assert/strict";
import { test } from "node:test";
import { ENGLISH } from "../../../rules/language.ts";
import { makeLinkParameters, settingsFromLink } from "./link.ts";

const read = (text) => settingsFromLink(new URLSearchParams(text), ENGLISH);

test("A link carries the set hand, and Custom's settings if there are any", () => {
  const given = { letters: "billway", custom: { size: 15, shortest: 3 } };
  assert.deepEqual(
    read(makeLinkParameters({ language: "en", difficulty: "easy", ...given })),
    given,
  );
  const plain = makeLinkParameters({
    language: "en",
    difficulty: "easy",
    letters: "tacs",
    custom: null,
  });
  assert.equal(plain, "difficulty=easy&letters=tacs");
  assert.deepEqual(read(plain), { letters: "tacs" });
});

test("A custom hand that cannot be dealt is refused", () => {
  for (const text of ["size=16", "size=big", "size=4&shortest=5", "shortest=3"]) {
    assert.throws(() => read(text), /size from 3 to 15/, text);
  }
});
