import assert from "node:assert/strict";
import { test } from "node:test";
import { clueFor } from "../../../game/formats/clue.ts";
import { fold, languageOf, withoutAccents } from "../../../game/rules/language.ts";
import { writeFiles } from "../../files.ts";
import { tempFolder } from "../../test/folder.ts";
import { assignForms, openScreen } from "./derive.ts";
import { DEFINITIONS_DIR, readGlossary } from "./files.ts";
import { parseSenses } from "./freedict.ts";

const EXAMPLES = {
  fr: { yeux: "œil", sommes: "être", portes: "porte", mangeons: "manger", voitures: "voiture" },
  es: { fue: "ser", puede: "poder", casas: "casa", gatitos: "gato", comieron: "comer" },
  de: { ist: "sein", Häuser: "Haus", gegessen: "essen", besten: "gut", Arbeitern: "Arbeiter" },
};

const UNFIT = {
  fr: ["une personne laide", "Péjoratif : un paysan", "quelle merde", "un rapport sexuel"],
  es: ["acto sexual", "una mierda", "un sudaca"],
  de: ["abwertend: Bauer", "ein Arschloch", "beim Geschlechtsverkehr"],
};

for (const [code, examples] of Object.entries(EXAMPLES)) {
  const language = languageOf(code);
  const glossary = readGlossary(`${DEFINITIONS_DIR}/${code}`);
  const { words, isFit } = await openScreen(language);
  const children = words.tier("children");

  test(`${code}: 95% of the children's words have a clue, and no clue holds its word`, () => {
    const clued = new Set();
    for (const [word, { headword, part, gloss }] of glossary) {
      if (!children.has(fold(language, word))) continue;
      const clue = clueFor({ word, headword, partOfSpeech: part, gloss, forms: [] }, code);
      if (!clue) continue;
      clued.add(fold(language, word));
      assert.ok(!withoutAccents(clue).split(/\P{L}+/u).includes(withoutAccents(word)), word);
    }
    assert.ok(clued.size >= children.size * 0.95, `${clued.size} of ${children.size}`);
  });

  test(`${code}: no gloss is unfit by the newest edition, nor defines an unfit word`, () => {
    assert.deepEqual(UNFIT[code].filter(isFit), []);
    const texts = [...new Set(glossary.values())].map(({ gloss }) => gloss);
    assert.deepEqual([...texts, ...glossary.keys()].filter((text) => !isFit(text)), []);
  });

  test(`${code}: a form takes the gloss of its likeliest headword`, () => {
    for (const [form, headword] of Object.entries(examples)) {
      assert.equal(glossary.get(form)?.headword, headword, form);
    }
  });
}

test("a line added to written.txt holds at once, with the forms that it names", () => {
  using folder = tempFolder();
  writeFiles(folder.path, {
    "written.txt": "œil,yeux noun sert à voir\nlit noun pour dormir",
    "wiktionary.txt": "lit noun meuble\nyeux noun bulles du bouillon",
    "forms.txt": "lit noun lit lits\nyeux noun yeux",
  });
  const glossary = readGlossary(folder.path);
  assert.deepEqual(["œil", "yeux", "lits"].map((word) => glossary.get(word)?.gloss), [
    "sert à voir",
    "sert à voir",
    "pour dormir",
  ]);
});

test("FreeDict's senses lose their translations, labels and asides", () => {
  const text = [
    "Bank /baŋk/ <n, fem>",
    "1. banc 2.",
    "Möbel: ein Sitz[1] für mehrere (oft drei); auch im Park",
    " 3.",
    "Überbegriff",
    "2. banque",
    "Ämter und Häuser für Geld.",
    "Bonn /bɔn/ <pn>",
    "Bonn",
    "eine Stadt am Rhein",
  ].join("\n");
  assert.deepEqual(parseSenses(text).map(({ headword, part, gloss }) => [headword, part, gloss]), [
    ["Bank", "noun", "ein Sitz für mehrere"],
    ["Bank", "noun", "Ämter und Häuser für Geld"],
  ]);
});

test("a rare noun gives way to the commoner verb that it is a form of", () => {
  const verb = { headword: "aller", part: "verb", gloss: "se rendre" };
  const noun = { headword: "allant", part: "noun", gloss: "entrain" };
  const assigned = assignForms([verb], [noun], {
    vocabulary: {
      formsOf: (lemma) => lemma === "aller" ? ["aller", "allant"] : [lemma, "allants"],
    },
    review: { children: { has: () => false } },
    frequency: (word) => word === "aller" ? 6 : 4,
  });
  assert.deepEqual([assigned.get("allant"), assigned.get("allants")], [verb, noun]);
});
