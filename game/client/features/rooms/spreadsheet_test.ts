import assert from "node:assert/strict";
import { test } from "node:test";
import Papa from "papaparse";
import { csvText } from "./spreadsheet.ts";
import { mostMisspelled, resultRows, runsIn, tallyWords } from "./tally.ts";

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
    const text = csvText(resultRows(RESULTS), locale);
    assert.equal(text[0], "\ufeff");
    const [head, ...rows] = Papa.parse(text, { delimiter }).data;
    assert.deepEqual(head.slice(-4), ["Spelled", "Asked", "école", "weight"]);
    assert.deepEqual(rows.map(([name]) => name), ["'=1+1", "'007", 'A "B", C;', "Zoë"]);
    assert.equal(rows[1][3], "Not done");
    assert.equal(
      rows[3].join("|"),
      "Zoë|1|20|Finished|2027-01-31|1|2|Spelled|Misspelled: Typed “wait” and “wieght”.",
    );
    assert.equal(rows[2][7], "Spelled with help: Saw the word.");
  }
});

test("no cell becomes a formula in a spreadsheet that splits at another sign", () => {
  const rows = [["a;=1+1;", 3, "b;=1+1;"], ['a",=1+1,', 3, 'b,"=1+1",\t@c']];
  for (const locale of ["en-GB", "fr-FR"]) {
    const text = csvText(rows, locale);
    assert.match(text, /^\ufeff"a;=1\+1;"[,;]3[,;]"b;'=1\+1;"/);
    for (const delimiter of [",", ";", "\t"]) {
      const cells = Papa.parse(text, { delimiter }).data.flat();
      assert.deepEqual(cells.filter((cell) => /^[=+\-@]/.test(cell)), []);
    }
  }
});

test("the word true stays a word", () => {
  const [row] = Papa.parse(csvText([["true", "Faux", "truest", "2027-03-08"]], "en-GB")).data;
  assert.deepEqual(row, ["'true", "'Faux", "truest", "2027-03-08"]);
});

test("a game of tiles does not call a word spelled", () => {
  const pupils = [pupil("Zoë", { ...mark("spelled"), lettersOnly: true })];
  const [head, row] = resultRows({ words: ["école"], pupils });
  assert.deepEqual([head[5], row[7]], ["Letters right", "Letters right"]);
});

test("the commonest misspellings come first, and a word not asked counts against nobody", () => {
  const [first, second] = mostMisspelled(tallyWords(RESULTS.words, runsIn(RESULTS)));
  assert.deepEqual(first, {
    text: "weight",
    asked: 2,
    spelled: 0,
    helped: 0,
    misspellings: [["wieght", 2], ["wait", 1]],
  });
  assert.deepEqual([second.asked, second.spelled], [3, 1]);
});
