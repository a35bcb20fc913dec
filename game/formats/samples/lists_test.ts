/** Lists with written forms, clues and a language. The files never change; all must go on opening. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parseListLink } from "../list_link.ts";
import { parseSave } from "../save.ts";
import { LIST_DRAFTS, OWN_LISTS, toSpellingList } from "../saves/own_lists.ts";

const sample = (name) => readFileSync(new URL(`device/${name}`, import.meta.url), "utf8");

const LIST = {
  name: "Semaine 4",
  language: "fr",
  entries: [
    { text: "aujourd’hui", clue: "today", sentence: "Aujourd’hui, il pleut." },
    { text: "Noël" },
    { text: "cœur", clue: "heart" },
  ],
};

test("version 2 of the link to a list opens whole", () => {
  assert.deepEqual(parseListLink(new URL(sample("list_2.link")).hash.replace("#list=", "")), LIST);
});

test("version 2 of the saved lists, and a draft, open whole", () => {
  const storage = JSON.parse(sample("lists_2.json"));
  const read = (format) => parseSave(format, storage[`letter-rain/${format.name}`]);
  assert.deepEqual(read(OWN_LISTS).map(toSpellingList), [LIST]);
  assert.deepEqual(read(LIST_DRAFTS), [{
    id: "",
    name: "Pets",
    language: "en",
    text: "cat\tpet\ndog\tfriend",
    choices: { hasHeading: false, roles: ["word", "clue"] },
    notes: [{ text: "cat", sentence: "The cat sat." }],
  }]);
});

test("version 3 of the link has any language, how words sound, and how they are marked", () => {
  assert.deepEqual(parseListLink(new URL(sample("list_3.link")).hash.replace("#list=", "")), {
    name: "Settimana 2",
    language: "it",
    ignoreCapitals: true,
    entries: [
      { text: "perché", clue: "why", sentence: "Perché ridi?" },
      { text: "ancora", say: "àncora" },
      { text: "l’acqua" },
      { text: "Roma" },
    ],
  });
});
