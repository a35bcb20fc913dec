import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { spellingsIn } from "../../game/formats/spellings.ts";
import { fold, LANGUAGES } from "../../game/rules/language.ts";
import { DIFFICULTIES } from "../../game/rules/settings.ts";
import { ALL_TIERS } from "../../wasm/types.ts";
import { openEdition } from "../edition.ts";
import { writeFiles } from "../files.ts";
import { measureHands } from "../playtest/hands.ts";
import { tempFolder } from "../test/folder.ts";
import { LANGUAGES_DIR, readLanguage, readLanguages } from "./languages.ts";

/** Words as they are written, under the smallest tier that holds them. */
const EXAMPLES = {
  fr: {
    sha256: "f8c0de6ddbdc763b8c797a3601ad9666151ae4f03ef614a394a079bce678a725",
    children: "école cœur été zèbre ami",
    familiar: "bière whisky",
    clean: "pénis khi cunnilingus Rousseau",
    accepted: "merde putain enculé",
    nowhere: "kg cf etc jusqu Lyon Michel bougnoule",
  },
  es: {
    sha256: "3b9123a257eab792d5c5ad5f946eedd74eb65826b23c5ea14bab5eed1a00c7ab",
    children: "año niño pingüino canción sol",
    familiar: "cerveza",
    clean: "ano pene escroto",
    accepted: "mierda coño gilipollas puteando",
    nowhere: "kg km avda sra Madrid Carlos maricón",
  },
  de: {
    sha256: "79d5f45299698f90d3520219cd294e4e74a01f06aa9d1b75c7efa55201710707",
    children: "Straße Bär Öl Ei Fußball Geburtstag Eis",
    familiar: "Bier",
    clean: "Penis Aak Analverkehr Endlösung Renault",
    accepted: "Arschloch Scheiße Blowjob",
    nowhere: "Pkw usw km Berlin Peter Neger",
  },
};

for (const [code, { sha256, ...examples }] of Object.entries(EXAMPLES)) {
  const edition = await openEdition({ language: code, edition: 1 });
  const { engine, language, words } = edition;
  const read = (name) => readFileSync(join(LANGUAGES_DIR, code, "1", name));

  test(`${code}: edition 1, its letters and its targets never change`, () => {
    const { alphabet, vowels, values, targetPercent } = language;
    const hash = createHash("sha256").update(read("words.dawg"))
      .update(JSON.stringify([alphabet, vowels, values, targetPercent]));
    assert.equal(hash.digest("hex"), sha256);
  });

  test(`${code}: each kind of word is in its tier`, () => {
    const tiers = ALL_TIERS.map((name) => [name, words.tier(name)]);
    for (const [place, list] of Object.entries(examples)) {
      for (const word of list.split(" ")) {
        assert.equal(tiers.find(([, tier]) => tier.has(word))?.[0] ?? "nowhere", place, word);
      }
    }
    assert.deepEqual([...edition.slurs].filter((slur) => words.has(slur)), []);
    assert.ok(words.tier("children").has(language.firstWord));
    assert.ok(words.tier("children").has(language.longWord));
  });

  test(`${code}: a word's tiles lead back to its real spelling`, () => {
    const spellings = engine.open(read("spellings.dawg"));
    for (const word of examples.children.split(" ")) {
      assert.ok(spellingsIn(spellings, language, fold(language, word)).includes(word), word);
    }
    assert.deepEqual(spellingsIn(spellings, language, "zzz"), ["zzz"]);
  });

  test(`${code}: Hand's deals keep their promises`, () => {
    for (const difficulty of DIFFICULTIES) {
      assert.equal(measureHands(edition, difficulty, 40).keptRate, 1, difficulty);
    }
  });
}

test("the index holds what the folders say", () => {
  assert.deepEqual(LANGUAGES, readLanguages());
});

const SOUND = {
  name: "X",
  alphabet: "abc",
  vowels: "a",
  values: { 1: "abc" },
  firstWord: "cab",
  longWord: "abaca",
};

const FAULTS = [
  [{ alphabet: "abca" }, /A letter is there twice/],
  [{ alphabet: "abcß" }, /A capital is not one letter/],
  [{ alphabet: "ABC" }, /Expected lower-case letters/],
  [{ values: { 1: "ab" } }, /Each letter of the alphabet needs one value/],
  [{ vowels: "e" }, /must be in the alphabet/],
  [{ name: undefined }, /name/],
];

for (const [change, message] of FAULTS) {
  test(`a faulty language.json is refused: ${message.source}`, () => {
    using folder = tempFolder();
    writeFiles(folder.path, { "xx/language.json": JSON.stringify({ ...SOUND, ...change }) });
    assert.throws(() => readLanguage("xx", folder.path), message);
  });
}
