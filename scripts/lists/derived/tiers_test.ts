import assert from "node:assert/strict";
import { test } from "node:test";
import { languageOf } from "../../../game/rules/language.ts";
import { writeFiles } from "../../files.ts";
import { tempFolder } from "../../test/folder.ts";
import { readAdditions, readReview } from "./review.ts";
import { deriveTiers } from "./tiers.ts";
import { createVocabulary } from "./vocabulary.ts";

const FREQUENCIES = {
  ou: 6,
  où: 5.8,
  école: 5,
  vin: 4.8,
  merde: 4.7,
  table: 4.6,
  made: 4,
  tablé: 2,
  zèbres: 2,
  chiez: 2,
};

const SOURCE = [
  ["zèbre", ["zèbre", "zèbres"]],
  ["chier", ["chier", "chiez", "chiais"]],
  ["tabler", ["tabler", "table", "tablé", "tablâmes"]],
  ["boche", ["boche", "boches"]],
  ...["ou", "où", "école", "vin", "merde", "merdeux", "made", "cf", "a", "aℓ-1"]
    .map((word) => [word, [word]]),
];

function derive(files) {
  using folder = tempFolder();
  writeFiles(folder.path, files);
  const language = languageOf("fr");
  const additions = readAdditions(folder.path);
  const vocabulary = createVocabulary({ language, sources: [SOURCE], additions });
  const lists = deriveTiers({
    language,
    vocabulary,
    review: readReview(folder.path, vocabulary.formsOf),
    frequency: (spelling) => FREQUENCIES[spelling] ?? 0,
    englishFrequency: (spelling) => spelling === "made" ? 6 : 0,
  }, { common: 3, familiar: 2, children: 1 });
  return Object.fromEntries(Object.entries(lists).map(([name, words]) => [name, words.join(" ")]));
}

test("frequency and the review files decide each word's tier and spellings", () => {
  assert.deepEqual(
    derive({
      "accepted_added.txt": "# New\r\nzèbre: clic\r\n\r\nmiam",
      "not_words.txt": "cf",
      "slurs.txt": "boche",
      "rude.txt": "merd* chier",
      "adult.txt": "vin",
      "children.txt": "zèbre",
    }),
    {
      accepted: "ou ecole vin merde table made chiez zebres chiais chier clic clics merdeux miam " +
        "tablames tabler zebre",
      clean: "ou ecole vin table made zebres clic clics miam tablames tabler zebre",
      common: "ou ecole table zebres zebre",
      familiar: "ou ecole zebres zebre",
      children: "zebres zebre",
      adult: "vin",
      slurs: "boche boches",
      spellings: "ou où école zèbres tablâmes zèbre",
    },
  );
});

test("a children's word brings the forms that are in use, but for those excepted", () => {
  assert.equal(derive({ "children.txt": "tabler" }).children, "table tabler");
  assert.equal(derive({ "children.txt": "tabler !tabl*" }).children, "tabler");
  assert.equal(derive({ "children.txt": "=zèbre" }).children, "zebre");
});

test("with no list of children's words, the commonest stand in", () => {
  assert.equal(derive({}).children, "ou");
});

const FAULTS = [
  [{ "rudes.txt": "" }, /rudes\.txt is none of accepted_added/],
  [{ "rude.txt": "a*b" }, /rude\.txt: "a\*b" is not a word/],
  [{ "accepted_added.txt": "clic*" }, /accepted_added\.txt: "clic\*" is not a word/],
  [
    { "accepted_added.txt": "tabler: clic" },
    /"clic" cannot inflect like "tabler": it does not end/,
  ],
  [{ "accepted_added.txt": "chat: clic" }, /"chat", which is no lemma/],
];

for (const [files, message] of FAULTS) {
  test(`a faulty review file is refused: ${message.source}`, () => {
    assert.throws(() => derive(files), message);
  });
}
