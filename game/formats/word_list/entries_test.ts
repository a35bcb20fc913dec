import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import * as v from "valibot";
import { SPELLING_LIST } from "../../rules/spelling_list.ts";
import { readEntries } from "./entries.ts";
import { readWordList } from "./mod.ts";
import { writeEntries } from "./write.ts";

const read = (text, choices) => readEntries(text, { language: "en", choices });
/** Reads with a dictionary of these words. */
const readWith = (words, text, language = "fr") =>
  readEntries(text, { language, isKnown: (word) => words.split(" ").includes(word.toLowerCase()) });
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
  ["be·cause\nfriend\nrab•bit", "because|friend|rabbit", ""],
  ["Scho|ko|la|de", "Schokolade", ""],
  ["der Ap|fel\ndie Kin|der\nlau|fen", "der Apfel|die Kinder|laufen", ""],
  ["cat|dog|hen", "cat|dog|hen", ""],
  ["cat · dog · hen", "cat|dog|hen", ""],
  [
    "heureux (-se)\nactif(ve)\nacteur (-trice)\npremier/ère\nami(e)\nbon(ne)\npetit/e",
    "heureux|heureuse|actif|active|acteur|actrice|premier|première|ami|amie|bon|bonne|petit|petite",
    "",
  ],
  [
    "niño/a\nprofesor/-a\nalemán(a)\nel amigo/a\nLehrer/in",
    "niño|niña|profesor|profesora|alemán|alemana|el amigo|amiga|Lehrer|Lehrerin",
    "",
  ],
  [
    "baby (-ies)\nhope (-ing)\nrun (-ing)\nhappy (-ness)\nteach(er)",
    "baby|babies|hope|hoping|run|running|happy|happiness|teach|teacher",
    "",
  ],
  ["water/in\none/a\nhe/she", "water|in|one|a|he|she", ""],
  ["Paris|a city\nRome|a capital", "Paris|Rome", ""],
  ["knife 😊\n👍🏽 thumb\nflag🇫🇷\n1. ice cream 🍦", "knife|thumb|flag|ice cream", ""],
  ["cat 🐈\ndog 🐕\nhen 🐔", "cat|dog|hen", ""],
  ["cat, dog; hen, fox", "cat|dog|hen|fox", ""],
  ["Spring - Term 2\ncat\ndog\nThe Queen saw the king.", "cat|dog", "heading several-words"],
  ["Word\tClue\ncat\ta pet\nWord\tClue\nhen\ta bird", "cat|hen", "heading heading"],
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
const clued = (...pairs) => pairs.map(([text, clue]) => ({ text, clue }));
const PETS = clued(["cat", "a small pet"], ["hen", "a bird"]);
const KNIGHT = { text: "knight", sentence: "The knight rode a horse." };
const NOTES = [
  [
    "#separator:tab\n#html:true\n#tags column:3\nperro\tdog\tanimals\n<b>gato</b>\ta cat<br>that purrs\tanimals",
    clued(["perro", "dog"], ["gato", "a cat that purrs"]),
  ],
  [
    "#separator:Semicolon\n#html:false\n#guid column:1\n#deck column:2\nfA;Pets;gato[sound:g.mp3];cat",
    clued(["gato", "cat"]),
  ],
  ["#html:true\n<div>sal</div>\tsalt&nbsp;&amp; more", clued(["sal", "salt & more"])],
  ["cat,a small pet;hen,a bird", PETS],
  ["cat,a small pet;hen,a bird;", PETS],
  ["cat\ta small pet;hen\ta bird", PETS],
  ["cat - a small pet; hen - a bird", PETS],
  ["big - large; huge", clued(["big", "large; huge"])],
  ["1. knight The knight rode a horse.", [KNIGHT]],
  ["knight  The knight rode a horse.  knight", [KNIGHT]],
  [
    "cat Look, two cats!\nMay It is May, at last.\nice cream Yes, I like ice cream.",
    [["cat", "Look, two cats!"], ["May", "It is May, at last."], [
      "ice cream",
      "Yes, I like ice cream.",
    ]].map(([text, sentence]) => ({ text, sentence })),
  ],
  ...[
    ["Please", "a polite word that you use when you are asking"],
    ["spring", "term 2"],
    ["Write", "put the words on paper"],
    ["score", "look at this:"],
  ].flatMap(([text, clue]) =>
    [`${text} - ${clue}`, `${text}: ${clue}`, `${text} (${clue})`].map((
      line,
    ) => [line, [{ text, clue }]])
  ),
  ["knife 🔪 - it cuts", clued(["knife", "it cuts"])],
  ["pal - your friend(s)", clued(["pal", "your friend(s)"])],
  ["heureux (-se) - glad", clued(["heureux", "glad"], ["heureuse", "glad"])],
  ["cat - a pet\nhen - a bird\ncat - a small pet", PETS],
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
  ["be·cause\ncat", "joinsSyllables", "be|cause|cat"],
  ["rab|bit\nwin|dow", "joinsSyllables", "rabbit|window"],
  ["cat,ice cream;hen,hot dog", "notesAreWords", "cat|ice cream|hen|hot dog"],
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
  assert.deepEqual(read(table).table.roles, ["word", "word"]);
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

test("the dictionary tells which side of a flashcard is to be spelled", () => {
  const french = "chien maison house chat";
  const cards = clued(["chien", "dog"], ["maison", "house"]);
  for (
    const text of [
      "chien\tdog\nmaison\thouse",
      "dog\tchien\nhouse\tmaison",
      "English,French\ndog,chien\nhouse,maison",
      "#separator:tab\ndog\tchien\nhouse\tmaison",
    ]
  ) assert.deepEqual(readWith(french, text).entries, cards, text);
  assert.equal(textsOf(readWith(french, "dog\tle chien\ncat\tle chat")), "le chien|le chat");
  assert.equal(textsOf(readWith(french, "chien\tchat\nmaison\thouse")), "chien|chat|maison|house");
});

test("the dictionary settles syllables and endings, and no word is made up", () => {
  assert.equal(textsOf(readWith("rabbit window", "rab|bit\nwin|dow")), "rabbit|window");
  assert.equal(textsOf(readWith("to too two", "to·too·two")), "to|too|two");
  assert.equal(textsOf(readWith("hund katze", "Hund|dog\nKatze|cat", "de")), "Hund|Katze");
  assert.equal(textsOf(readWith("zero a", "zero/a")), "zero|a");
  assert.equal(textsOf(readWith("begin beginning", "begin (-ing)")), "begin|beginning");
  assert.equal(textsOf(readWith("blanc blanche", "blanc (-che)")), "blanc|blanche");
  const list = readWith("vieux vieille", "vieux (-elle)");
  assert.deepEqual([textsOf(list), list.leftOut[0].text], ["vieux", "-elle"]);
});

const WEEKS = "Week 1: cat dog; Week 2: hen cat";
const PARTS = [
  ["Week 1\ncat\ndog\nWeek 2\nhen\ncat", WEEKS],
  ["Year 3 spellings\nWeek 1: cat, dog\nWeek 2: hen, cat", WEEKS],
  ["Week 1\ncat\nChallenge words\ndog\nWeek 2\nhen\nPage 1\nChallenge words\ncat", WEEKS],
  ["Week 1\tWeek 2\ncat\then\ndog\tcat", WEEKS],
  ["Week 1\tcat\tdog\nWeek 2\then\tcat", WEEKS],
  ["Week,Word\n1,cat\n,dog\n2,hen\n2,cat", WEEKS],
  [
    "Week 1\nWord\tClue\ncat\ta pet\ndog\ta pal\nWeek 2\nWord\tClue\nhen\ta bird\ncat\tit purrs",
    WEEKS,
  ],
  ["Red group\ncat\nBlue group\nhen", "Red group: cat; Blue group: hen"],
  ["Red,Blue\ncat,hen\ndog,", "Red: cat dog; Blue: hen"],
  [
    "Week 1\tWeek 2\ncat\then\nWeek 3\tWeek 4\ndog\tfox",
    "Week 1: cat; Week 2: hen; Week 3: dog; Week 4: fox",
  ],
  ["Week 1\ncat\ndog", ""],
  ["cat\then\ndog\tfox", ""],
];

for (const [text, parts] of PARTS) {
  test(`${JSON.stringify(text).slice(0, 60)} ${parts ? "offers several lists" : "is one list"}`, () => {
    const told = (part) => `${part.name}: ${textsOf(part).replaceAll("|", " ")}`;
    assert.equal(read(text).parts.map(told).join("; "), parts);
  });
}

test("a language with no dictionary takes any letters, and nothing else", () => {
  const textsIn = (language, text) => textsOf(readEntries(text, { language }));
  assert.equal(textsIn("cy", "tŷ\nmp3\nb@t\nŵy"), "tŷ|ŵy");
  assert.equal(textsIn("uk", "кіт, сім’я"), "кіт|сім’я");
  assert.equal(textsIn("ca", "col·legi\ngat"), "col·legi|gat");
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
  const text = fc.constantFrom(
    ..."word mots don't May cat I café x-ray 'tis' Words Animals".split(" "),
    ...["a lot", "ice cream", "hot dog", "in other words", "Red group", "to - fro"],
  );
  const note = fc.constantFrom(
    ...['say "hi", then', "a pet - small", "=1+1", "one", "friend(s)", "be·cause", "?", "a : b"],
  );
  const entry = fc.record({ text, clue: note, sentence: note, say: note }, {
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
