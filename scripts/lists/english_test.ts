import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { writeFiles } from "../files.ts";
import { readEdition } from "./editions.ts";
import { deriveLists } from "./english.ts";

const lists = readEdition(1);
const sets = Object.entries(lists).map(([name, words]) => [name, new Set(words)]);

/** The smallest list that holds `word`. */
function placeOf(word) {
  return sets.findLast(([, words]) => words.has(word))?.[0] ?? "nowhere";
}

function scowlWith(t, files) {
  const folder = Deno.makeTempDirSync();
  t.after(() => Deno.removeSync(folder, { recursive: true }));
  writeFiles(folder, files);
  return folder;
}

test("edition 1 never changes, since recorded runs depend on every word of it", () => {
  assert.equal(
    createHash("sha256").update(JSON.stringify(lists)).digest("hex"),
    "5fed7ced27ab487ee620dbff2d1cad37a46789915786fa9020da8edd6d1261e2",
  );
});

test("every list is sorted and holds each word once", () => {
  for (const words of Object.values(lists)) {
    assert.equal(words.find((word, index) => index > 0 && words[index - 1] >= word), undefined);
  }
});

const EXAMPLES = [
  ["short words of other word games", "accepted", "qi za xu aa ew ze jo zax qat"],
  ["new words", "accepted", "chatbot livestream kombucha staycation vlogger"],
  ["symbols, units and plurals of letters", "nowhere", "cs ks kb mb dkl csc lx"],
  ["names", "nowhere", "london monday"],
  ["everyday short forms", "common", "admin intro bot wifi vlog info"],
  ["what most adults know", "common", "download smartphone vegan anymore"],
  ["stilted comparisons", "accepted", "auguster verier carefullest"],
  ["things that children know", "children", "zebra pizza dinosaur website grandma robot"],
  ["both spellings", "children", "color colour gray grey center centre"],
  ["forms of children's words", "children", "rapped tests mice happiest skating went"],
  ["forms that no child meets", "common", "automobiled calendared worsted brethren"],
  ["drink and weapons", "common", "beer whiskey cigarette pistol murdered"],
  ["anatomy and identities", "accepted", "testes penis vagina lesbian gay"],
  ["innocent words that block lists flag", "common", "welfare escort cockpit assassin screw"],
  ["rude words with their forms", "neverSuggest", "shit shittiest fucking raped arses bitchy"],
  ["slurs that have an innocent sense", "neverSuggest", "chink dyke faggots"],
  ["slurs that have none", "nowhere", "kike kikes wetback darkies jewed"],
];

for (const [kind, place, words] of EXAMPLES) {
  test(`${kind} are listed as ${place}`, () => {
    for (const word of words.split(" ")) assert.equal(placeOf(word), place, word);
  });
}

test("no compound of the strongest words is left to be suggested", () => {
  const strongest = /fuck|cunt|^wank|^whor(?:e|ing|ish)|^piss(?:ed|es|ing|er)|bullshit|nigger/;
  const missed = lists.accepted.filter((word) =>
    strongest.test(word) && !word.startsWith("snigger") && word !== "wankle" &&
    placeOf(word) !== "neverSuggest"
  );
  assert.deepEqual(missed, []);
});

test("the review files and the Dale–Chall list still give the committed lists", (t) => {
  const scowl = scowlWith(t, {
    "english-words.35": lists.common.join("\n"),
    "english-words.80": lists.accepted.join("\n"),
  });
  assert.deepEqual(deriveLists(scowl), lists);
});

test("SCOWL is read by spelling and size, in either encoding, with accents folded", (t) => {
  const { accepted, common } = deriveLists(scowlWith(t, {
    "english-words.10": "caf\u00e9\ncat's\na\nZax\nsm\u00f8rrebr\u00f8d\n",
    "british-words.35": Uint8Array.from("\u00e9clair\n", (letter) => letter.charCodeAt(0)),
    "variant_1-words.20": "judgement\n",
    "english-words.95": "aalii\n",
    "english-abbreviations.10": "mph\n",
  }));
  const asked = ["cafe", "cat's", "a", "eclair", "judgement", "aalii", "mph", "zax", "smorrebrod"];
  assert.deepEqual(asked.filter((word) => accepted.includes(word)), [
    "cafe",
    "eclair",
    "judgement",
  ]);
  assert.deepEqual(asked.filter((word) => common.includes(word)), ["cafe", "eclair"]);
});

test("a folder without SCOWL is refused with what to do", (t) => {
  assert.throws(() => deriveLists(scowlWith(t, {})), /Install Debian's scowl, or pass --scowl/);
});
