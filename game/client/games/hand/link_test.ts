import assert from "node:assert/strict";
import { test } from "node:test";
import { ENGLISH, languageOf } from "../../../rules/language.ts";
import { makeLinkParameters, parseGivenLetters, settingsFromLink } from "./link.ts";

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

test("case, spaces and commas do not matter", () => {
  for (const text of ["waybill", "WayBILL", " w a y\tb i l l ", "W, A, Y, B, I, L, L,"]) {
    assert.deepEqual(parseGivenLetters(text, ENGLISH), { letters: "waybill" });
  }
});

test("anything else is named", () => {
  const cases = [
    ["way8ill", /only the letters A to Z, not “8”/],
    ["a-b-c!", /not “-” or “!”/],
    ["cafe\u0301", /not “é”/],
    ["İst", /not “İ”/],
    ["cat🐈", /not “🐈”/],
    ["ca\u200bt", /hidden character U\+200B/],
    ["ab", /3 to 15 letters, and this one has 2/],
    ["a".repeat(16), /has 16/],
    [" , ", /has none/],
  ];
  for (const [text, message] of cases) {
    assert.match(parseGivenLetters(text, ENGLISH).problem, message);
  }
});

test("a hand is read in its language's tiles", () => {
  assert.deepEqual(parseGivenLetters("AÑOS", languageOf("es")), { letters: "años" });
  assert.deepEqual(parseGivenLetters("Größe", languageOf("de")), { letters: "grösse" });
  assert.deepEqual(parseGivenLetters("école", languageOf("fr")), { letters: "ecole" });
  assert.match(parseGivenLetters("añ0", languageOf("es")).problem, /A to Z and Ñ, not “0”/);
});
