import assert from "node:assert/strict";
import { test } from "node:test";
import { fromRoot } from "../paths.ts";
import { readList } from "./read_list.ts";

const sample = (name) => fromRoot("game/formats/word_list/files/samples", name);

test("a list is read from a Word, Excel or PDF file, and a scan is refused", async () => {
  for (const name of ["weeks.docx", "weeks.pdf"]) {
    const { words } = await readList(sample(name));
    assert.deepEqual(words, ["office", "harbour", "february", "knight", "fluffy"]);
  }
  assert.deepEqual((await readList(sample("book.xlsx"))).words, ["cafe", "hen", "true"]);
  await assert.rejects(readList(sample("scan.pdf")), /This file is a scan/);
});
