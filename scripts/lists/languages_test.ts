import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { spellingsIn } from "../../wasm/spellings.ts";
import { offers } from "../../game/rules/hand/offers.ts";
import { HAND } from "../../game/rules/hand/rules.ts";
import { fold, LANGUAGES } from "../../game/rules/language.ts";
import { createLexicon, currentEdition } from "../../game/rules/lexicon.ts";
import { createSetup } from "../../game/rules/session.ts";
import { DIFFICULTIES } from "../../game/rules/settings.ts";
import { ALL_TIERS } from "../../wasm/types.ts";
import { openEdition } from "../edition.ts";
import { writeFiles } from "../files.ts";
import { keptRate } from "../playtest/hands.ts";
import { tempFolder } from "../test/folder.ts";
import { LANGUAGES_DIR, readLanguage, readLanguages } from "./languages.ts";

/** Of each released edition's words, with the letters and targets that its replays depend on. */
const RELEASED = {
  fr: ["f8c0de6ddbdc763b8c797a3601ad9666151ae4f03ef614a394a079bce678a725"],
  es: ["3b9123a257eab792d5c5ad5f946eedd74eb65826b23c5ea14bab5eed1a00c7ab"],
  de: ["79d5f45299698f90d3520219cd294e4e74a01f06aa9d1b75c7efa55201710707"],
};

/** Words as they are written, under the smallest tier of the newest edition that holds them. */
const EXAMPLES = {
  fr: {
    children: "école cœur été zèbre ami dessiner dessinent cantine weekend portemonnaie",
    familiar: "bière whisky souveraineté",
    clean: "pénis khi Rousseau racaille ognon",
    accepted: "merde putain enculé fellation porno niquera pisserai gode",
    nowhere: "kg cf etc jusqu Lyon Michel bougnoule bamboula feuj",
  },
  es: {
    children:
      "año niño pingüino canción sol dibujar pizarra puede hizo yoga kiwi koala brócoli niñito " +
      "ratoncito ayúdalo espérate mariquita",
    familiar: "cerveza referéndum genes",
    clean: "ano pene escroto concha retrasado",
    accepted: "mierda coño gilipollas puteando jódete follaste comemierda conchuda",
    nowhere: "kg km avda sra Madrid Carlos Juanito maricón judiada machorra",
  },
  de: {
    children: "Straße Bär Öl Ei Fußball Geburtstag Eis Schmetterling Joghurt Brotdose Mathebuch",
    familiar: "Bier Fakultät Marsch",
    clean: "Penis Aak Endlösung Renault vergast Luder",
    accepted: "Arschloch Scheiße Blowjob Analsex Porno Dildo geschissen",
    nowhere: "Pkw usw km Berlin Peter Neger Halbjude Kameltreiber mongoloid",
  },
};

/** What edition 1 would show, and the newest would not. */
const WITHDRAWN = {
  fr: "gode racaille bamboula niquera",
  es: "conchuda retrasado concha judiada",
  de: "vergast Luder Halbjude Dildo",
};

for (const [code, examples] of Object.entries(EXAMPLES)) {
  const edition = await openEdition(currentEdition(code));
  const { engine, language, words } = edition;
  const read = (name, number = language.edition) =>
    readFileSync(join(LANGUAGES_DIR, code, String(number), name));

  test(`${code}: released editions, their letters and their targets never change`, () => {
    const { alphabet, vowels, values, targetPercent } = language;
    RELEASED[code].forEach((sha256, index) => {
      const hash = createHash("sha256").update(read("words.dawg", index + 1))
        .update(JSON.stringify([alphabet, vowels, values, targetPercent]));
      assert.equal(hash.digest("hex"), sha256);
    });
  });

  test(`${code}: what was withdrawn still scores in edition 1, but is screened`, async () => {
    const first = await openEdition({ language: code, edition: 1 });
    const lexicon = createLexicon(first, createSetup(HAND, 0, { language: code }).settings);
    for (const word of WITHDRAWN[code].split(" ").map((word) => fold(language, word))) {
      assert.ok(first.words.tier("clean").has(word) && first.slurs.has(word), word);
      assert.ok(!offers(lexicon, { letters: word, shortest: 2 }, "clean").includes(word), word);
    }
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
      assert.ok(
        spellingsIn(spellings, (text) => fold(language, text), fold(language, word)).includes(word),
        word,
      );
    }
    assert.deepEqual(spellingsIn(spellings, (text) => fold(language, text), "zzz"), ["zzz"]);
    if (code === "fr") {
      assert.deepEqual(spellingsIn(spellings, (text) => fold(language, text), "bride"), ["bride"]);
    }
  });

  test(`${code}: Hand's deals keep their promises`, () => {
    for (const difficulty of DIFFICULTIES) {
      assert.equal(keptRate(edition, difficulty, 40), 1, difficulty);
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
