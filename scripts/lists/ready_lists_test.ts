import assert from "node:assert/strict";
import { test } from "node:test";
import * as v from "valibot";
import {
  AMERICAN,
  parseReadyLists,
  readyListsName,
  spellsAmerican,
} from "../../game/formats/ready_lists.ts";
import { currentEdition } from "../../game/rules/lexicon.ts";
import { lettersOf, NAMED_ENTRIES } from "../../game/rules/spelling_list.ts";
import { openEdition } from "../edition.ts";
import { makeReadyLists, readyListFiles } from "./ready_lists.ts";

const files = readyListFiles();
const listsIn = (tag) => parseReadyLists(files[readyListsName(tag)]);
const wordsIn = (lists) => lists.flatMap(({ entries }) => entries.map(({ text }) => text));
const tokensOf = (text) => text.toLowerCase().match(/[\p{L}’]+/gu);

/** What a school teaches, though a word game does not take it. */
const NOT_PLAYED = /^(.|.*’.*|Mrs?|Christmas|February|Navidad)$/u;

for (const [tag, least] of [["en", 140], [AMERICAN, 140], ["fr", 35], ["es", 35], ["de", 35]]) {
  const code = tag.slice(0, 2);
  const lists = listsIn(tag);

  test(`${tag} has ${least} lists or more, each of 8 to 12 clean words`, async () => {
    const clean = (await openEdition(currentEdition(code))).words.tier("clean");
    const titles = lists.map(({ group, name }) => `${group}: ${name}`);
    assert.ok(new Set(titles).size === lists.length && lists.length >= least);
    for (const [index, { entries }] of lists.entries()) {
      v.parse(NAMED_ENTRIES, { name: titles[index], entries });
      const count = new Set(entries.map(({ text }) => text)).size;
      assert.ok(count === entries.length && count >= 8 && count <= 12, titles[index]);
    }
    const strays = wordsIn(lists)
      .filter((word) => !NOT_PLAYED.test(word) && !clean.has(lettersOf(code, word)));
    assert.deepEqual(strays, []);
  });

  test(`in ${tag}, no clue gives its word away`, () => {
    const given = lists.flatMap(({ entries }) => entries)
      .filter(({ text, clue }) => text.length > 1 && tokensOf(clue).includes(text.toLowerCase()));
    assert.deepEqual(given, []);
  });

  test(`in ${tag}, a list named after a length or some letters has only such words`, () => {
    for (const list of lists) {
      const length = /^(\d+) (letters|lettres|letras|Buchstaben)$/.exec(list.name)?.[1];
      const letters = /^(?:Con |Silent |Short )?(-?\p{Ll}+-?)$/u.exec(list.name)?.[1];
      const pattern = length
        ? `^.{${length}}$`
        : letters?.replace(/^-(.*)/, "$1$").replace(/(.*)-$/, "^$1") ?? "";
      const misfits = wordsIn([list]).filter((word) => !new RegExp(pattern, "iu").test(word));
      assert.deepEqual(misfits, [], list.name);
    }
  });
}

for (
  const [group, count] of [
    ["England, year 1", 45],
    ["England, year 2", 64],
    ["England, years 3 and 4", 109],
    ["England, years 5 and 6", 104],
    ["Dolch words", 220],
  ]
) {
  test(`"${group}" has its ${count} words`, () => {
    const lists = listsIn("en").filter((list) => list.group === group);
    assert.equal(new Set(wordsIn(lists)).size, count);
  });
}

test("each spelling of English keeps to itself, and begins with its own schools' lists", () => {
  const british = ["centre", "favourite", "neighbour", "recognise", "marvellous"];
  const american = ["center", "favorite", "neighbor", "recognize", "marvelous"];
  for (const [tag, own, group] of [["en", british, /^England/], [AMERICAN, american, /^Dolch/]]) {
    const tokens = new Set(tokensOf(files[readyListsName(tag)]));
    assert.deepEqual([...british, ...american].filter((word) => tokens.has(word)), own);
    assert.match(listsIn(tag)[0].group, group);
  }
});

for (
  const [tags, isAmerican] of [
    ["en-US", true],
    ["en", true],
    ["es-PR es", true],
    ["fr-FR en-US", true],
    ["en en-GB", false],
    ["en-au en-US", false],
    ["de-DE", false],
  ]
) {
  test(`a browser in "${tags}" gets ${isAmerican ? "American" : "British"} spelling`, () => {
    assert.equal(spellsAmerican(tags.split(" ")), isAmerican);
  });
}

for (
  const [lists, words, fault] of [
    ["[Pets]\nOne | cat", "", /"cat" is in a list but not in ready_words.txt/],
    ["[Pets]\nOne | cat", "cat | it purrs | I have a cat.", /"cat" needs a clue, and a sentence/],
    ["One | cat", "cat | it purrs | I have a _.", /"One \| cat" is not .* under a \[group\]/],
  ]
) {
  test(`faulty files are refused with ${fault}`, () => {
    assert.throws(() => makeReadyLists(lists, words), fault);
  });
}
