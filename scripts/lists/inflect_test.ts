import assert from "node:assert/strict";
import { test } from "node:test";
import { inflect } from "./inflect.ts";

const CASES = [
  ["rap", "verb", "rapped rapping raps"],
  ["hope", "verb", "hoped hopes hoping"],
  ["quit", "verb", "quits quitted quitting"],
  ["cry", "verb", "cried cries crying"],
  ["tie", "verb", "tied ties tying"],
  ["singe", "verb", "singed singeing singes"],
  ["cringe", "verb", "cringed cringes cringing"],
  ["test", "noun", "tests"],
  ["box", "noun", "boxes"],
  ["day", "noun", "days"],
  ["mouse", "noun", "mice mouses"],
  ["big", "adjective", "bigger biggest"],
  ["happy", "adjective", "happier happiest"],
  ["soon", "adverb", ""],
];

for (const [base, part, forms] of CASES) {
  test(`the ${part} ${base} gives ${forms || "no forms"}`, () => {
    assert.equal([...new Set(inflect(base, part))].sort().join(" "), forms);
  });
}
