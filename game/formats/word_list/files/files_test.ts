// The samples were saved by LibreOffice 7.4, each PDF from the Word file of its name.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { unzipSync, zipSync } from "fflate";
import { decodeFile } from "../decode.ts";
import { readEntries } from "../entries.ts";
import { DOCUMENT_LIMITS } from "../types.ts";
import { wordFile } from "./testing.ts";

const sample = (name) => new Uint8Array(readFileSync(new URL(`samples/${name}`, import.meta.url)));
const read = async (bytes) => readEntries(await decodeFile(bytes), { language: "en" });
const partsOf = ({ parts }) =>
  parts.map(({ name, entries }) => `${name}: ${entries.map(({ text }) => text).join(", ")}`);

for (const format of ["docx", "pdf"]) {
  test(`a table in a .${format} file keeps its wrapped and empty cells apart`, async () => {
    const { title, entries } = await read(sample(`table.${format}`));
    assert.equal(title, "Week 3 spellings");
    assert.deepEqual(JSON.parse(JSON.stringify(entries).replace(/[“”]/g, '\\"')), [
      {
        text: "knight",
        clue: "a soldier of long ago who wore armour and fought on the back of a horse",
        sentence: "The knight rode away.",
      },
      { text: "ice cream", sentence: '"More ice cream," said Sam.' },
      { text: "café", clue: "a place for coffee" },
      { text: "don’t", clue: "do not", sentence: "I don’t know." },
    ]);
  });

  test(`numbered lists under headings in a .${format} file are a list for each`, async () => {
    const list = await read(sample(`weeks.${format}`));
    assert.deepEqual(partsOf(list), [
      "Week 1: office, a lot, harbour, February",
      "Week 2: knight, fluffy",
    ]);
    assert.match(list.entries[2].clue, /^a sheltered place .* a storm blows over$/);
  });

  test(`a cell of words for each group in a .${format} file is a list for each`, async () => {
    assert.deepEqual(partsOf(await read(sample(`groups.${format}`))), [
      "Red: cat, dog, hen",
      "Blue: house, mouse",
      "Green: because, friend, people, school",
    ]);
  });

  test(`a scan in a .${format} file is refused by name`, async () => {
    await assert.rejects(read(sample(`scan.${format}`)), { code: "scan", message: /a scan/ });
  });
}

test("every sheet of a workbook is read, under its name", async () => {
  const list = await read(sample("book.xlsx"));
  assert.deepEqual(partsOf(list), ["Autumn: café, a lot", "Spring: hen, true"]);
  assert.deepEqual(list.entries[0], { text: "café", clue: "for coffee" });
});

test("the paragraphs of a clue are one clue", async () => {
  const { entries } = await read(wordFile([[["Word", "Clue"], ["cat", "a pet\nthat purrs"]]]));
  assert.deepEqual(entries, [{ text: "cat", clue: "a pet that purrs" }]);
});

test("a file that is locked or cut short is refused by name", async () => {
  await assert.rejects(read(sample("locked.pdf")), { code: "locked" });
  for (const name of ["table.docx", "book.xlsx", "table.pdf"]) {
    await assert.rejects(read(sample(name).slice(0, 2000)), { code: "damaged" }, name);
  }
});

test("text that unpacks past the limit is refused, though pictures may", async () => {
  const spaces = Buffer.alloc(DOCUMENT_LIMITS.megabytes * 2 ** 20 + 1, " ");
  const tooLarge = { code: "too-large-unpacked", message: /20 MB/ };
  const zipWith = (name, part) =>
    zipSync({ ...unzipSync(sample(name)), [part]: spaces }, { level: 1 });
  await assert.rejects(read(zipWith("table.docx", "word/styles.xml")), tooLarge);
  await assert.rejects(read(zipWith("book.xlsx", "xl/styles.xml")), tooLarge);
  assert.equal((await read(zipWith("table.docx", "word/media/a.bmp"))).entries.length, 4);

  const pdfWith = (keys) =>
    Buffer.concat([
      sample("table.pdf"),
      Buffer.from(`99 0 obj <<${keys}/Filter/FlateDecode>>\nstream\n`),
      deflateSync(spaces),
      Buffer.from("\nendstream endobj\n"),
    ]);
  await assert.rejects(read(pdfWith("")), tooLarge);
  assert.equal((await read(pdfWith("/Subtype/Image"))).entries.length, 4);
});
