import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import * as v from "valibot";
import { SPELLING_LIST } from "../../rules/spelling_list.ts";
import { readEntries } from "./entries.ts";
import { readWordList } from "./mod.ts";
import { writeEntries } from "./write.ts";

const read = (text, choices) => readEntries(text, { language: "en", choices });
const textsOf = ({ entries }) => entries.map(({ text }) => text).join("|");
const reasonsOf = ({ leftOut }) => leftOut.map(({ reason }) => reason).join(" ");

const LISTS = [
  ["don't\ncan’t\nco-operate\na lot\nI\na", "don't|can’t|co-operate|a lot|I|a", ""],
  ["February\nLondon", "February|London", ""],
  ["busy/business", "busy|business", ""],
  ["accident(ally)", "accident|accidentally", ""],
  [
    "actual(ly) address eight/eighth (un)happy",
    "actual|actually|address|eight|eighth|happy|unhappy",
    "",
  ],
  ["equip (–ped, –ment)\nrun(verb)", "equip|equipped|equipment|run", ""],
  ["Word list – years 3 and 4\naccident\naddress", "accident|address", "heading"],
  ["Animals\nALLIGATOR\nANT\nAPE", "ALLIGATOR|ANT|APE", "heading"],
  [
    "look, say, cover, write, check\nhouse, mouse, school, friend, again",
    "look|say|cover|write|check|house|mouse|school|friend|again",
    "",
  ],
  ["word\nbird\nheard", "word|bird|heard", ""],
  [
    "Autumn,,Spring,\nWord,Meaning,Word,Meaning\ncat,a pet,hen,a bird",
    "cat|hen",
    "heading heading",
  ],
  ["Red,Blue\nWords,Words\ncat,hen\ndog,fox", "cat|hen|dog|fox", "heading heading"],
  [
    "Year 2\nNouns\t\tVerbs\t\nPeople\tPlaces\tPast\tPresent\ngirl\ttown\tran\truns",
    "girl|town|ran|runs",
    "heading heading heading",
  ],
  ["le chat\nla maison\nle chien", "le chat|la maison|le chien", ""],
  ["Mot;Définition\nchat;animal\npain;aliment", "chat|pain", "heading"],
  [
    "Dictée n° 3 – CE2\nPrénom : ____\nune école\nun cahier\nMots invariables : très, déjà, trop",
    "une école|un cahier|très|déjà|trop",
    "heading heading heading",
  ],
  ["Mots à apprendre\nla maison\nle jardin", "la maison|le jardin", "heading"],
  ["Semaine 3 : maison, école", "maison|école", "heading"],
  ["une école – un cahier – écrire – trop", "une école|un cahier|écrire|trop", ""],
  ["Lernwörter Woche 5\nder Bär\ndie Straße\nlaufen", "der Bär|die Straße|laufen", "heading"],
  ["Lernwörter\nHaus\nBaum", "Haus|Baum", "heading"],
  ["Dictado 2\nNombre: ____\n¿dónde?\n¡hola!", "dónde|hola", "heading heading"],
  ["año\nBär\nÖl", "año|Bär|Öl", ""],
  ["cat\nhasnÕt", "cat", "garbled"],
  ["misunderstanding", "misunderstanding", ""],
  ["its\nit's\nIt’s", "its|it's", "repeat"],
  [
    "cat\n-tion\nmp3's\nкот\nb@t\n" + "a".repeat(41),
    "cat",
    "hyphen digit other-script symbol too-long",
  ],
  ["cat\ndog\nhen\nwe went to the park today", "cat|dog|hen", "several-words"],
];

for (const [text, texts, reasons] of LISTS) {
  test(`${JSON.stringify(text).slice(0, 60)} is read as a teacher meant it`, () => {
    const list = read(text);
    assert.deepEqual([textsOf(list), reasonsOf(list)], [texts, reasons]);
  });
}

const REIGN = { text: "reign", clue: "the time a king or queen rules" };
const RAIN = { text: "rain", clue: "water, from clouds", sentence: "The rain fell." };
const NOTES = [
  ["co\u200dder - 👩‍💻", [{ text: "coder", clue: "👩‍💻" }]],
  ["reign - the time a king or queen rules", [REIGN]],
  ["1. reign (the time a king or queen rules)", [REIGN]],
  ["No,Word,Meaning\n1,reign,the time a king or queen rules", [REIGN]],
  ["Meaning;Word\nthe time a king or queen rules;reign", [REIGN]],
  ["pain - bread\nchat - cat", [{ text: "pain", clue: "bread" }, { text: "chat", clue: "cat" }]],
  ["rain - water, from clouds - The rain fell.", [RAIN]],
  [
    "Liste du lundi\nPhrase,Mot\nDu pain chaud.,le pain\nMon chat dort.,un chat",
    [{ text: "le pain", sentence: "Du pain chaud." }, {
      text: "un chat",
      sentence: "Mon chat dort.",
    }],
  ],
  ["le pain : Du pain chaud.", [{ text: "le pain", sentence: "Du pain chaud." }]],
  ["rain: The rain fell.", [{ text: "rain", sentence: "The rain fell." }]],
  [
    `rain\tThe rain fell.\twater, from clouds\nreign\tA long reign.\t${REIGN.clue}`,
    [RAIN, { ...REIGN, sentence: "A long reign." }],
  ],
  [
    "Word,Meaning,Word,Meaning\ncat,a pet,hen,a bird",
    [{ text: "cat", clue: "a pet" }, { text: "hen", clue: "a bird" }],
  ],
];

for (const [text, entries] of NOTES) {
  test(`the notes of ${JSON.stringify(text).slice(0, 60)} are kept`, () => {
    assert.deepEqual(read(text).entries, entries);
  });
}

const GUESSES = [
  ["word\nbird\nheard", "hasHeading", "bird|heard"],
  ["Animals\nANT\nAPE", "hasHeading", "Animals|ANT|APE"],
  ["Pets\ncat\ndog", "hasHeading", "cat|dog"],
  ["Paris,Rome\ncat,dog\nhen,fox", "hasHeading", "Paris|Rome|cat|dog|hen|fox"],
  ["Pets,Birds\nCat,Hen\nDog,Owl", "hasHeading", "Cat|Hen|Dog|Owl"],
  ["a lot\ncat\ndog", "splitsAtSpaces", "a|lot|cat|dog"],
  ["ice cream\nhot dog\nall right", "splitsAtSpaces", "ice cream|hot dog|all right"],
  ["there - their\nhere - hear", "notesAreWords", "there|their|here|hear"],
];

for (const [text, choice, texts] of GUESSES) {
  test(`${JSON.stringify(text)} shows its guess at ${choice}, which can be changed`, () => {
    const guessIn = (list) => list.guesses.find((guess) => guess.choice === choice).value;
    const guessed = guessIn(read(text));
    const changed = read(text, { [choice]: !guessed });
    assert.deepEqual([textsOf(changed), guessIn(changed)], [texts, !guessed]);
  });
}

test("a column's role and a heading's line can be chosen", () => {
  const table = "pain\tbread\nchat\tcat";
  assert.deepEqual(read(table).columns.map(({ role }) => role), ["word", "word"]);
  assert.deepEqual(read(table, { roles: ["word", "clue"] }).entries[1], {
    text: "chat",
    clue: "cat",
  });
  assert.equal(textsOf(read("cat\nin other words\ndog")), "cat|dog");
  assert.equal(
    textsOf(read("cat\nin other words\ndog", { wordLines: [2] })),
    "cat|in other words|dog",
  );
});

test("a note that is too long is cut, and the rest is reported", () => {
  const list = read(`cat - ${"purr ".repeat(50)}end`);
  assert.equal(list.entries[0].clue.length, 200);
  assert.match(list.leftOut[0].text, /end$/);
});

test("whatever is read is a valid list", async () => {
  const scrap = fc.constantFrom(
    ..."cat Dog it's Word é я 1. ( ) / \n \n , ; \t \" - : e\u0301 \u0301".split(" "),
    ...[" ", " - ", "  "],
  );
  const text = fc.oneof(
    fc.array(scrap, { maxLength: 40, size: "max" }).map((parts) => parts.join("")),
    fc.string({ unit: "grapheme" }),
  );
  await fc.assert(
    fc.property(text, (text) => {
      v.parse(SPELLING_LIST, { name: "", language: "en", entries: read(text).entries });
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a downloaded list reads back whole", async () => {
  const text = fc.constantFrom("word", "don't", "a lot", "May", "cat", "I", "café", "x-ray");
  const note = fc.constantFrom('say "hi", then', "a pet - small", "=1+1", "one");
  const entry = fc.record({ text, clue: note, sentence: note }, {
    requiredKeys: ["text"],
    noNullPrototype: true,
  });
  await fc.assert(
    fc.property(fc.uniqueArray(entry, { selector: ({ text }) => text }), (entries) => {
      assert.deepEqual(read(writeEntries(entries)).entries, entries);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a line of combining marks is measured, and never normalised", (context) => {
  const normalize = context.mock.method(String.prototype, "normalize");
  const line = `a${"\u0301".repeat(16_000)}${"\u0316".repeat(16_000)}`;
  for (const list of [read(`cat\n${line}`), readWordList(`cat\n${line}`, { longestWord: 15 })]) {
    assert.equal(reasonsOf(list), "too-long");
  }
  assert.ok(normalize.mock.calls.every((call) => call.this.length < 100));
});
