import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { test } from "node:test";
import { zipSync } from "fflate";
import { decodeFile } from "./decode.ts";
import { readWordList } from "./mod.ts";

const read = async (bytes) => readWordList(await decodeFile(bytes), { longestWord: 15 });
const latin1 = (text) => Buffer.from(text, "latin1");
const zipOf = (name) => zipSync({ [name]: latin1("cat") });

const TEXT = "“café”\r\ncœur\r\n";
const ENCODINGS = {
  "UTF-8": Buffer.from(TEXT),
  "UTF-8 with a BOM": Buffer.from(`\ufeff${TEXT}`),
  "UTF-16LE": Buffer.from(TEXT, "utf16le"),
  "UTF-16LE with a BOM": Buffer.from(`\ufeff${TEXT}`, "utf16le"),
  "UTF-16BE": Buffer.from(TEXT, "utf16le").swap16(),
  "UTF-16BE with a BOM": Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16(),
  "Windows-1252": latin1("\x93caf\xe9\x94\r\nc\x9cur\r\n"),
  "Windows-1252 with the end mark of DOS": latin1(`caf\xe9\r\nc\x9cur${"\r\n".repeat(60)}\x1a`),
};

for (const [encoding, bytes] of Object.entries(ENCODINGS)) {
  test(`${encoding} is read`, async () => {
    const { words, leftOut } = await read(bytes);
    assert.deepEqual([words, leftOut], [["cafe", "coeur"], []]);
  });
}

test("a word in another code page is left out, not misspelt", async () => {
  const macRomanAndCyrillic = latin1("cat\ncaf\x8e\n\xea\xee\xf2");
  const { words, leftOut } = await read(macRomanAndCyrillic);
  assert.deepEqual([words, leftOut.map(({ reason }) => reason)], [["cat"], ["garbled", "garbled"]]);
});

test("a list is read though it starts like another kind of file, or has one late accent", async () => {
  assert.deepEqual((await read(latin1("BMX\ncat"))).words, ["bmx", "cat"]);
  assert.deepEqual((await read(latin1("OTTO\nANNA"))).words, ["otto", "anna"]);
  assert.deepEqual((await read(Buffer.from("BMX\ncafé"))).words, ["bmx", "cafe"]);
  assert.deepEqual((await read(Buffer.from("OTTO\nRenée\n"))).words, ["otto", "renee"]);
  for (const encoding of ["latin1", "utf8"]) {
    assert.deepEqual(
      (await read(Buffer.from(`cat${" ".repeat(300_000)}\ncafé\n`, encoding))).words,
      [
        "cat",
        "cafe",
      ],
    );
  }
});

test("a file whose encoding cannot be told is never misread", async () => {
  await assert.rejects(() => read(Buffer.from("ox", "utf16le")), { code: "not-text" });
  const { words, leftOut } = await read(latin1("BMX\ncafé"));
  assert.deepEqual([words, leftOut[0].reason], [["bmx"], "garbled"]);
});

const OTHER_FILES = [
  [zipOf("ppt/presentation.xml"), /PowerPoint.*paste/, "document"],
  [zipOf("list.txt"), /zip archive.*Unpack/, "archive"],
  [
    Buffer.concat([latin1("\xd0\xcf\x11\xe0"), Buffer.alloc(508)]),
    /Word or Excel.*paste/,
    "not-text",
  ],
  [latin1("{\\rtf1 cat}"), /RTF/, "document"],
  [latin1("<!DOCTYPE html><p>cat"), /web page/, "web-page"],
  [latin1("\x89PNG\r\n\x1a\n"), /picture/, "picture"],
  [latin1("\x7fELF\x02\x01\x01"), /not plain text/, "not-text"],
];

for (const [bytes, message, code] of OTHER_FILES) {
  test(`a file that is not text is named: ${message.source}`, async () => {
    await assert.rejects(() => read(bytes), { name: "WordListError", code, message });
  });
}
