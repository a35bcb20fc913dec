import assert from "node:assert/strict";
import { test } from "node:test";
import Papa from "papaparse";
import { resultsCsv } from "./csv.ts";
import { mostMisspelled, tallyWords } from "./tally.ts";

const mark = (mark, ...typed) => ({ mark, typed });
const pupil = (name, ...words) => ({
  name,
  run: words.length === 0
    ? null
    : { round: 1, score: 20, finished: true, at: new Date(2027, 0, 31, 23, 59).getTime(), words },
});

const RESULTS = {
  words: ["école", "weight"],
  pupils: [
    pupil("Zoë", mark("spelled"), mark("misspelled", "wait", "wieght")),
    pupil("=1+1", mark("misspelled", "ecol"), mark("misspelled", "wieght")),
    pupil('A "B", C;', { ...mark("helped"), shown: true }, mark("not-asked")),
    pupil("007"),
  ],
};

test("the CSV has a mark for Excel, keeps accents, and leaves no name a formula or a number", () => {
  for (const [locale, delimiter] of [["en-GB", ","], ["de-DE", ";"]]) {
    const text = resultsCsv(RESULTS, locale);
    assert.equal(text[0], "\ufeff");
    const [head, ...rows] = Papa.parse(text, { delimiter }).data;
    assert.deepEqual(head.slice(-4), ["Spelled", "Asked", "école", "weight"]);
    assert.deepEqual(rows.map(([name]) => name), ["'=1+1", "'007", 'A "B", C;', "Zoë"]);
    assert.equal(rows[1][3], "Not played");
    assert.equal(
      rows[3].join("|"),
      "Zoë|1|20|Finished|2027-01-31|1|2|Spelled|Misspelled: wait, wieght",
    );
    assert.equal(rows[2][7], "Spelled with help (shown)");
  }
});

test("the commonest misspellings come first, and a word not asked counts against nobody", () => {
  const [first, second] = mostMisspelled(tallyWords(RESULTS));
  assert.deepEqual(first, {
    text: "weight",
    asked: 2,
    spelled: 0,
    misspellings: [["wieght", 2], ["wait", 1]],
  });
  assert.deepEqual([second.asked, second.spelled], [3, 1]);
});
