import assert from "node:assert/strict";
import { test } from "node:test";
import { languageOf } from "../../../game/rules/language.ts";
import { writeFiles } from "../../files.ts";
import { tempFolder } from "../../test/folder.ts";
import { readReview } from "./review.ts";
import { deriveTiers } from "./tiers.ts";

const FREQUENCIES = {
  ou: 6,
  où: 5.8,
  école: 5,
  vin: 4.8,
  merde: 4.7,
  table: 4.6,
  made: 4,
  tablé: 2,
};

function reviewOf(files) {
  using folder = tempFolder();
  writeFiles(folder.path, files);
  return readReview(folder.path);
}

function derive(files) {
  const lists = deriveTiers({
    language: languageOf("fr"),
    spellings: [...Object.keys(FREQUENCIES), "merdeux", "cf", "a", "zèbre", "aℓ-1", "boches"],
    review: reviewOf(files),
    frequency: (spelling) => FREQUENCIES[spelling] ?? 0,
    englishFrequency: (spelling) => spelling === "made" ? 6 : 0,
  }, { common: 4, familiar: 3, children: 3 });
  return Object.fromEntries(Object.entries(lists).map(([name, words]) => [name, words.join(" ")]));
}

test("frequency and the review files decide each word's tier and spellings", () => {
  assert.deepEqual(
    derive({
      "accepted_added.txt": "# New\r\nclic",
      "not_words.txt": "cf",
      "slurs.txt": "boche*",
      "rude.txt": "merd*",
      "children_added.txt": "zèbre",
      "children_removed.txt": "vin",
    }),
    {
      accepted: "ou ecole vin merde table made clic merdeux zebre",
      clean: "ou ecole vin table made clic zebre",
      common: "ou ecole vin table zebre",
      familiar: "ou ecole vin zebre",
      children: "ou ecole zebre",
      slurs: "boches",
      spellings: "ou où école zèbre",
    },
  );
});

test("a misnamed review file or a stray entry is named", () => {
  assert.throws(() => reviewOf({ "rudes.txt": "" }), /rudes\.txt is none of accepted_added/);
  assert.throws(() => reviewOf({ "rude.txt": "a*b" }), /rude\.txt: "a\*b" is not a word/);
});
