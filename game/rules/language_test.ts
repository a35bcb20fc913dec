import assert from "node:assert/strict";
import { test } from "node:test";
import { currentRules } from "./games.ts";
import { fold, isLanguage, languageOf } from "./language.ts";
import { wordValue } from "./letters.ts";
import { createSetup, Session } from "./session.ts";
import { edition } from "./testing.ts";

const FOLDED = [
  ["en", "Año CAFÉ", "ano cafe"],
  ["fr", "École cœur garçon", "ecole coeur garcon"],
  ["es", "AÑO pingüino canción an\u0303o", "año pinguino cancion año"],
  ["de", "Straße BÄR Öl Café", "strasse bär öl cafe"],
  ["fr", "aujourd'hui arc-en-ciel", "aujourd'hui arc-en-ciel"],
];

for (const [code, text, tiles] of FOLDED) {
  test(`in ${code}, ${text} is played as ${tiles}`, () => {
    assert.equal(fold(languageOf(code), text), tiles);
  });
}

test("each language has its own values", () => {
  const valueIn = (code, word) => wordValue(word, languageOf(code));
  assert.deepEqual(["en", "fr", "es", "de"].map((code) => valueIn(code, "kiwi")), [11, 22, 18, 9]);
  assert.deepEqual([valueIn("es", "año"), valueIn("de", "öl")], [10, 10]);
});

test("an unknown language is refused with the names of those that there are", () => {
  assert.equal(isLanguage("constructor"), false);
  assert.throws(() => languageOf("xx"), /no language "xx".*de, en, es, fr/);
});

test("own words and given letters must be in the run's language", () => {
  const hand = currentRules("hand");
  for (const settings of [{ ownWords: ["año"] }, { letters: "año" }]) {
    assert.equal(createSetup(hand, 1, { ...settings, language: "es" }).settings.language, "es");
    assert.throws(() => createSetup(hand, 1, settings), /a letter that its language lacks/);
  }
});

test("a run is never played with another language's words", () => {
  const setup = createSetup(currentRules("rain"), 1, { language: "fr" });
  assert.throws(() => new Session(setup, edition), /"fr" was given words in "en"/);
});
