import assert from "node:assert/strict";
import { test } from "node:test";
import { languageOf } from "../../../rules/language.ts";
import { tilesFor } from "./letters.ts";

const CASES = [
  ["its own key", "es", { typed: "Ñ", code: "Semicolon" }, "nñ", "ñ"],
  ["the key in its place on a US keyboard", "es", { typed: ";" }, "nñ", "ñ"],
  ["the same in German", "de", { typed: "[" }, "uü", "ü"],
  ["a dead key that the system composed", "de", { typed: "ä", followsDeadKey: true }, "aä", "ä"],
  ["a dead key that it did not", "de", { typed: "a", followsDeadKey: true }, "aä", "ä"],
  ["a dead key for an accent that folds", "es", { typed: "a", followsDeadKey: true }, "a", "a"],
  ["the plain letter, while it has a tile", "es", { typed: "n" }, "nñ", "n"],
  ["the plain letter, when only the accented one has", "es", { typed: "n" }, "ñ", "ñ"],
  ["the accented letter, which never takes the plain one", "es", { typed: "ñ" }, "n", "ñ"],
  ["an accent that folds", "fr", { typed: "é", code: "Digit2" }, "e", "e"],
  ["another language's letter", "en", { typed: "ñ" }, "n", "n"],
  ["a letter that is two tiles", "de", { typed: "ß" }, "s", "ss"],
  ["a Russian layout", "en", { typed: "ф", code: "KeyA" }, "a", "a"],
  ["an AZERTY layout, by its letters", "en", { typed: "a", code: "KeyQ" }, "aq", "a"],
  ["a Russian letter in no Latin letter's place", "en", { typed: "ж", code: "Semicolon" }, "a", ""],
  ["a stand-in of another language", "en", { typed: ";" }, "a", ""],
  ["a named key", "en", { typed: "Enter" }, "enter", ""],
];

for (const [name, code, press, free, tiles] of CASES) {
  test(`typing in ${code}: ${name}`, () => {
    const isFree = (letter) => letter.length === 1 && free.includes(letter);
    assert.equal(tilesFor({ key: "", code: "", ...press }, languageOf(code), isFree), tiles);
  });
}
