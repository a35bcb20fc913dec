import assert from "node:assert/strict";
import { test } from "node:test";
import { createAlphabet } from "../../../wasm/alphabet.ts";
import { readEntries } from "./entries.ts";
import { LIMITS, readWordList } from "./mod.ts";

const read = (source, options) => readWordList(source, { longestWord: 15, ...options });
const leftOutOf = (list) =>
  list.leftOut.map(({ line, text, reason }) => `${line} ${reason} ${text}`);

const CAT_DOG_HEN = {
  "a word a line": "cat\ndog\nhen\n",
  "any case, blank lines and stray spaces": "\n\n  CAT \n\n\u00a0Dog\u200b\n\thEn",
  "every line ending": "cat\r\ndog\rhen\u2028",
  "commas": "cat, dog,hen,",
  "commas over two lines": "cat, dog,\nhen",
  "a sentence": "cat, dog and hen.",
  "a sentence with its last comma": "cat, dog, and hen",
  "semicolons": "cat; dog; hen",
  "tabs": "cat\tdog\then",
  "spaces": "cat dog hen",
  "wide gaps": "cat    dog\nhen",
  "numbers": "1. cat\n2) dog\n(3) hen",
  "tight and bare numbers": "1.cat\n2 dog\n3 - hen",
  "numbers and tabs": "1.\tcat\n2.\tdog\n3.\then",
  "numbers on one line": "1. cat 2. dog 3. hen",
  "numbers in two columns": "1. cat     2. dog\n3. hen     4. ______",
  "letters and Roman numerals": "a) cat\nb. dog\niii. hen",
  "bullets": "• cat\n- dog\n* hen",
  "Word's bullets": "\uf0b7\tcat\n\uf0b7\tdog\n\uf0b7\then",
  "tight dashes": "-cat\n-dog\n-hen",
  "tick boxes": "☐ cat\n- [ ] dog\n[x] hen",
  "quotes": "\"cat\", 'dog', “hen”",
  "quotes on lines": '"cat"\n‘dog’\n"hen"',
  "an unclosed quote": '"cat\ndog\nhen',
  "a JSON array": '[\n  "cat",\n  "dog",\n  "hen"\n]',
  "lines to write on": "cat ______ ______\ndog ......\nhen*",
  "a spreadsheet's empty columns": "cat,,\ndog,,\n,,\nhen,,",
};

for (const [form, text] of Object.entries(CAT_DOG_HEN)) {
  test(`a list is read whole from ${form}`, () => {
    const list = read(text);
    assert.deepEqual([list.words, leftOutOf(list)], [["cat", "dog", "hen"], []]);
    assert.equal(list.title, undefined);
    assert.ok(!list.table?.ambiguous);
  });
}

const TITLES = [
  ["Week 12 spelling words\ncat\ndog", "Week 12 spelling words"],
  ["Week 12 spelling words\ncat dog", "Week 12 spelling words"],
  ["Spelling list, week 3\ncat, dog", "Spelling list, week 3"],
  ["Week 3 - Farm Animals\ncat\ndog", "Week 3 - Farm Animals"],
  ["Animals on the farm\ncat\ndog", "Animals on the farm"],
  ["Farm animals\ncat, dog", "Farm animals"],
  ["Animals:\ncat\ndog", "Animals"],
  ["Animals\n\ncat\ndog", "Animals"],
  ["Animals\n=======\nCat\nDog", "Animals"],
  ["Animals\n1. cat\n2. dog", "Animals"],
  ["# Animals\n- cat\n- dog", "Animals"],
  ["Week 3: cat, dog", "Week 3"],
  ["Week 3: cat dog", "Week 3"],
  ["This week's words: cat, dog", "This week's words"],
  ["Name: ____\nYear 4 Spellings\ncat\nChallenge words\ndog", "Year 4 Spellings"],
  ["Pets,,\nWord,Meaning,Week\ncat,a pet,1\ndog,a friend,1", "Pets"],
  ["Name: Sam\nDate: 3/4\ncat\ndog", undefined],
  ["Words: cat, dog", undefined],
  ["Word\ncat\ndog", undefined],
  ["sep=;\nword;level\ncat;1\ndog;2", undefined],
];

for (const [text, title] of TITLES) {
  test(`the headings of ${JSON.stringify(text)} are left out`, () => {
    const list = read(text);
    assert.deepEqual([list.words, list.title], [["cat", "dog"], title]);
    assert.deepEqual([...new Set(list.leftOut.map(({ reason }) => reason))], ["heading"]);
  });
}

const MIXED = [
  ["Because\nfriend", "because friend", []],
  ["word\nwork\nworld", "word work world", []],
  ["name\ndate\nweek\nlist", "name date week list", []],

  ["café\nNAÏVE\nencyclopædia\nﬁsh\nStraße", "cafe naive encyclopaedia fish strasse", []],
  ["cafe\u0301\nCafé", "cafe", ["2 repeat Café"]],
  ["ice cream\ncat\ndog", "cat dog", ["1 several-words ice cream"]],
  ["cat\nice cream", "cat", ["2 several-words ice cream"]],
  ["cat, ice cream, dog", "cat dog", ["1 several-words ice cream"]],
  ["cat, dog, ice cream\nhen, fox", "cat dog hen fox", ["1 several-words ice cream"]],
  ['cat "ice cream" dog', "cat dog", ['1 several-words "ice cream"']],
  ["cat ice cream\ndog hen", "cat ice cream dog hen", []],
  ["1. ice cream\n2. hot dog\n3. cat", "cat", [
    "1 several-words 1. ice cream",
    "2 several-words 2. hot dog",
  ]],
  [
    "necessary - needed, or wanted\nrun (verb)\nbig: large, huge\nwee = small",
    "necessary run big wee",
    [
      "1 note needed, or wanted",
      "2 note (verb)",
      "3 note large, huge",
      "4 note small",
    ],
  ],
  ["name: what you are called\ncat: a pet", "name cat", [
    "1 note what you are called",
    "2 note a pet",
  ]],
  ["run (verb), cat (noun)", "run cat", ["1 note (verb)", "1 note (noun)"]],
  ["Pets: cat, dog, fish\nFarm: hen, cow, pig", "cat dog fish hen cow pig", [
    "1 heading Pets",
    "2 heading Farm",
  ]],
  ["cat\ndon’t\ndogs'\nx-ray\n-tion\nmp3\na\nкот\nb@t\n🙂\nantidisestablishment\ncafÃ©", "cat", [
    "2 apostrophe don’t",
    "3 apostrophe dogs'",
    "4 hyphen x-ray",
    "5 hyphen -tion",
    "6 digit mp3",
    "7 too-short a",
    "8 other-script кот",
    "9 symbol b@t",
    "10 symbol 🙂",
    "11 too-long antidisestablishment",
    "12 garbled cafÃ©",
  ]],
  ['word,meaning\ncat,"a pet,\nwith fur"\nit\'s,it is\n,lost', "cat", [
    "1 heading word, meaning",
    "4 apostrophe it's",
    "5 other-column lost",
  ]],
  ['word,meaning\ncat,"a pet\ndog,a friend\nhen,a bird', "cat dog hen", [
    "1 heading word, meaning",
  ]],
  ["cat,2\ndog,3\nTotal,5\n", "cat dog", ["3 heading Total, 5"]],
  ["cat,NaN\ndog,3\nhen,4\nfox,5", "cat dog hen fox", []],
  ["Word,Meaning,Date", "", ["1 heading Word, Meaning, Date"]],
  ["ice cream\nhot dog\ncat\nice lolly", "cat", [
    "1 several-words ice cream",
    "2 several-words hot dog",
    "4 several-words ice lolly",
  ]],
  ["Please learn these words for Friday\ncat dog hen", "cat dog hen", [
    "1 heading Please learn these words for Friday",
  ]],
  ["Learn these words: cat, dog", "cat dog", ["1 heading Learn these words"]],
  ["cat\ndog\nChallenge: rhythm", "cat dog rhythm", ["3 heading Challenge"]],
  ["cat. It purrs.\ndog- a pet", "cat dog", ["1 note It purrs.", "2 note a pet"]],
  ["a. Cat food\nb. dog", "dog", ["1 several-words a. Cat food"]],
  ["to / too / two", "to too two", []],
  ["", "", []],
];

for (const [text, words, leftOut] of MIXED) {
  test(`every entry of ${JSON.stringify(text).slice(0, 60)} is accounted for`, () => {
    const list = read(text);
    assert.deepEqual([list.words.join(" "), leftOutOf(list)], [words, leftOut]);
  });
}

const TABLES = [
  ["No,Word,Class\n1,cat,noun\n2,run,verb", "cat run", [1], false],
  ["Meaning;Spelling word\npet;cat\nhurry;run", "cat run", [1], false],
  ["Term\tDefinition\ncat\tpet\nrun\thurry", "cat run", [0], false],
  ["| Word | Meaning |\n|---|---|\n| cat | a pet |\n| run | go fast |", "cat run", [1], false],
  ['cat,"a pet; it purrs"\nrun,"to go, fast"', "cat run", [0], false],
  ["cat, a small pet\nrun, to go fast, or flee", "cat run", [0], false],
  ["cat    The cat sat.\nrun    We run home.", "cat run", [0], false],
  ["wort,a plant used in brewing\nmalt,barley that has sprouted", "wort malt", [0], false],
  ["cat 120\nrun 85\nhen 3", "cat run hen", [0], false],
  ["cat,noun\ndog,noun\nrun,verb\nhen,noun", "cat dog run hen", [0], false],
  ["Thing,Times seen\ncat,3\ndog,4", "cat dog", [0], false],
  ["cat,chat\ndog,chien", "cat chat dog chien", [0, 1], true],
  ["English,French\ncat,chat\ndog,chien", "cat chat dog chien", [0, 1], true],
  ["Week 1,Week 2\ncat,hen\ndog,", "cat hen dog", [0, 1], true],
  ["cat,noun,a small pet\nrun,verb,to go fast", "cat run", [0], true],
];

for (const [text, words, chosen, ambiguous] of TABLES) {
  test(`the words of ${JSON.stringify(text)} are ${ambiguous ? "a guess" : "found"}`, () => {
    const { words: taken, table } = read(text);
    assert.deepEqual([taken.join(" "), table?.chosen, table?.ambiguous], [
      words,
      chosen,
      ambiguous,
    ]);
  });
}

test("the caller can choose a column, by what the table shows of each", () => {
  const text = "English,French\ncat,chat\ndog,chien";
  const { words, table } = read(text, { choices: { wordColumns: [1] } });
  assert.deepEqual(words, ["chat", "chien"]);
  assert.deepEqual(table, {
    columns: [
      { heading: "English", examples: ["cat", "dog"] },
      { heading: "French", examples: ["chat", "chien"] },
    ],
    chosen: [1],
    roles: ["ignore", "word"],
    ambiguous: false,
  });
  assert.throws(() => read(text, { choices: { wordColumns: [2] } }), {
    code: "no-such-column",
    message: "There is no column 3: this list has 2.",
  });
});

const READ_ALIKE = [
  ["to be\nto go", ""],
  ["le chat\nla maison", ""],
  ["Mots\nchat\nchien", "chat chien"],
  ["Lernwörter\nHaus\nBaum", "haus baum"],
  ["Mot;Définition\nchat;animal\npain;aliment", "chat pain"],
  ["word\nbird\nheard", "word bird heard"],
  ["Animals\nANT\nAPE", "ant ape"],
  ["busy/business\naccident(ally)", "busy business accident accidentally"],
  ["cat - dog - hen - fox", "cat dog hen fox"],
];

for (const [text, words] of READ_ALIKE) {
  test(`a dictionary and the editor read ${JSON.stringify(text)} alike`, () => {
    const { entries, title } = readEntries(text, { language: "fr" });
    const single = entries.map(({ text }) => text.toLowerCase()).filter((text) => !/ /.test(text));
    assert.equal(single.join(" "), words);
    for (const alphabet of [undefined, createAlphabet({ foldAccents: true })]) {
      const list = read(text, { alphabet });
      assert.deepEqual([list.words, list.title], [single, title]);
    }
  });
}

test("a line that the alphabet spells is taken as it stands", () => {
  const lists = [["a", "etc.", "'tis", "-ci", "þýð"], ["می\u200cروم", "کتاب"]];
  for (const words of lists) {
    const alphabet = createAlphabet({ alphabet: [...new Set(words.join(""))].join("") });
    assert.deepEqual(read(words.join("\n"), { alphabet }).words, words);
  }
});

test("columns parted by single spaces can be chosen too", () => {
  const { words } = read("cat chat\ndog chien\nhen poule", { choices: { wordColumns: [1] } });
  assert.deepEqual(words, ["chat", "chien", "poule"]);
});

test("the caller sets the longest word", () => {
  assert.deepEqual(read("cat hens", { longestWord: 3 }).words, ["cat"]);
});

test("a long list reports rising progress, even on one line", () => {
  for (const separator of ["\n", ", ", ",1\n"]) {
    const steps = [];
    read(`cat${separator}`.repeat(5000), { onProgress: (done) => steps.push(done) });
    assert.ok(steps.length > 50 && steps.length <= 101, `${steps.length} steps`);
    assert.deepEqual(steps, steps.toSorted((a, b) => a - b));
    assert.equal(steps.at(-1), 1);
  }
});

test("a list over a limit is refused before any of it is read", () => {
  const onProgress = () => assert.fail("reading began");
  assert.throws(() => read(" ".repeat(LIMITS.megabytes * 2 ** 20 + 1), { onProgress }), {
    code: "too-large",
    message: /33 MB, and the limit is 32 MB/,
  });
  for (const entry of ["ab\n", "ab,"]) {
    assert.throws(() => read(entry.repeat(LIMITS.entries + 200), { onProgress }), {
      code: "too-many-words",
    });
  }
});
