import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { writeFiles } from "../files.ts";
import { skipWithout } from "../test/browser.ts";
import { folderForFile } from "../test/folder.ts";
import { runTask, startTask } from "../test/task.ts";

const folder = folderForFile();
writeFiles(folder, {
  "polish.txt": "\ufeffŻółw\r\nżółw\r\nłoś\r\nlos\r\nlas\r\nw\r\ncafé\r\n",
  "lesson.txt": "Week 3\n1. Año\n2. pingüino\n3. ano\n",
});

const words = (args, input) => runTask(folder, ["words", ...args], { input });
const lines = async (args, input) => (await words(args, input)).out.split("\n").slice(0, -1);

const compiled = await words([
  "compile",
  "polish.txt",
  "-o",
  "pl.dawg",
  "--alphabet",
  "aclłoósśwż",
]);
const POLISH = ["--dictionary", "pl.dawg"];

test("compile keeps the letters of an alphabet in their order, and reports the rest", async () => {
  assert.match(
    compiled.err,
    /line 2: "żółw" is already.*line 7: "café" has a letter that the alphabet lacks/s,
  );
  assert.deepEqual(await lines(["list", ...POLISH]), ["las", "los", "łoś", "w", "żółw"]);
  assert.deepEqual(await lines(["check", "ŁOŚ", "lós", ...POLISH]), ["ŁOŚ\tyes", "lós\tno"]);
});

test("compile finds the alphabet of a school list, or folds the accents that it lacks", async () => {
  const auto = await words([
    "compile",
    "lesson.txt",
    "-o",
    "a.dawg",
    "--alphabet",
    "auto",
    "--json",
  ]);
  assert.equal(JSON.parse(auto.out).alphabet, "aginopñü");
  await words([
    "compile",
    "lesson.txt",
    "-o",
    "a.dawg",
    "--alphabet",
    "aginñopu",
    "--fold-accents",
  ]);
  assert.deepEqual(await lines(["list", "--dictionary", "a.dawg"]), ["ano", "año", "pinguino"]);
});

const DEBIAN = "/usr/share/dict/french";

test(
  "Debian's French lists back exactly",
  { skip: skipWithout([DEBIAN].find(existsSync), "It needs Debian's wfrench.") },
  async () => {
    await words(["compile", DEBIAN, "-o", "fr.dawg", "--alphabet", "auto"]);
    const expected = [...new Set(Deno.readTextFileSync(DEBIAN).toLowerCase().match(/.+/g))].sort();
    assert.ok((await lines(["list", "--dictionary", "fr.dawg"])).join() === expected.join());
  },
);

test("each search is a command", async () => {
  const cases = [
    [["matching", "[lŁ]*", "--excluding", "a"], ["los", "łoś"]],
    [["matching", "???", "--including", "o", "--limit", "1"], ["los"]],
    [["near", "lso", "--edits", "2"], ["los", "las"]],
    [["anagrams", "s?l"], ["las", "los"]],
    [["grid", "żó.", "w,ł,oś"], ["łoś", "w", "żółw"]],
    [["solve", "wżół?", "--limit", "1"], ["żółw\t4"]],
  ];
  for (const [args, expected] of cases) {
    assert.deepEqual(await lines([...args, ...POLISH]), expected);
  }
});

test("check - lists each unknown word of a text once", async () => {
  const text = `"The café's rain," she siad.\n${
    "Well-known words, 1999! ".repeat(9000)
  }siad c4t (teh)`;
  const { code, out } = await words(["check", "-"], text);
  assert.deepEqual([code, out], [1, "siad\nc4t\nteh\n"]);
  assert.deepEqual(await words(["check", "-", ...POLISH], "Żółw, łoś."), {
    code: 0,
    out: "",
    err: "",
  });
});

test("check - passes what prose has besides a game's words", async () => {
  const unknown = async (text, ...flags) => (await words(["check", "-", ...flags], text)).out;
  const english = `I think a child doesn’t know it's Monday 2nd May in France, Mr Fox. We'd've gone!
    See https://example.org/qzx, qzx@example.org, [this](qzx.md) and \`qzx qzx\`.
    \`\`\`ts\nqzx\n\`\`\`\nMondey: he dosn't, and do'nt, like teh's.`;
  assert.equal(await unknown(english), "Mondey\ndosn't\ndo'nt\nteh's\n");
  const french = "Aujourd’hui, l'élève n'a qu'à y aller jusqu'en Espagne à l'écolle.";
  assert.equal(await unknown(french, "--language", "fr"), "l'écolle\n");
  assert.equal(await unknown("I doesn't żółw", ...POLISH), "I\ndoesn't\n");
});

test("check - gives line numbers, and takes personal lists", async () => {
  writeFiles(folder, { "mine.txt": "# Names, not teh\nKaboom zorb\r\n", "ours.txt": "O'Quzz" });
  const text = `teh Kaboom's teh\r\n\n${"more words\n".repeat(20_000)}ZORB, O’Quzz, teh siad`;
  const flags = ["--personal", "mine.txt", "--personal", "ours.txt"];
  const { out } = await words(["check", "-", "--lines", ...flags], text);
  assert.equal(out, "teh\t1, 20003\nsiad\t20003\n");
  assert.deepEqual(JSON.parse((await words(["check", "-", "--json"], "a\nteh")).out), [
    { word: "teh", isWord: false, lines: [2] },
  ]);
  assert.equal((await words(["check", "zorb", ...flags])).out, "zorb\tyes\n");
  assert.match((await words(["check", "a", "--personal", "gone"])).err, /Cannot read gone: there/);
});

test("check - gives only the first 100 lines of a word", async () => {
  const [{ lines }] = JSON.parse((await words(["check", "-", "--json"], "teh\n".repeat(150))).out);
  assert.deepEqual(lines, Array.from({ length: 100 }, (_, index) => index + 1));
});

test("suggest gives the likeliest words, as they are written", async () => {
  const first = async (...args) => (await words(["suggest", ...args, "--limit", "1"])).out;
  assert.equal(await first("skool"), "school\n");
  assert.equal(await first("ékole", "--language", "fr"), "école\n");
  assert.equal(await first("zolw", ...POLISH), "żółw\n");
  assert.match((await words(["suggest", "xqzjkw"])).err, /No word is like "xqzjkw"/);
});

test("define gives no English meaning for another dictionary's word", async () => {
  await words(["compile", "-", "-o", "b.dawg"], "pain\nchat\n");
  const { code, out, err } = await words(["define", "pain", "--dictionary", "b.dawg"]);
  assert.deepEqual([code, out], [1, ""]);
  assert.match(err, /is a word, but only the built-in words have definitions/);
});

test("a long report is summarised", async () => {
  const { err, out } = await words(
    ["compile", "-", "-o", "b.dawg", "--json"],
    `${"cat\n".repeat(12_000)}d0g\n`,
  );
  assert.match(
    err,
    /"d0g" has a digit\nLeft out 11,974 more, each of which is already in the list/,
  );
  assert.ok(err.length < 2000);
  assert.deepEqual(JSON.parse(out).leftOutCounts, { repeat: 11_999, digit: 1 });
});

test("a huge file is refused unread, and an endless pipe as it is read", async () => {
  writeFiles(folder, { "huge.dawg": "" });
  Deno.truncateSync(join(folder, "huge.dawg"), 2 ** 31);
  assert.match((await words(["list", "--dictionary", "huge.dawg"])).err, /limit of 256 MB/);

  const child = startTask(folder, ["words", "compile", "-", "-o", "c.dawg"]);
  const endless = new ReadableStream({
    pull: (to) => to.enqueue(new Uint8Array(1 << 20).fill(97)),
  });
  const writing = assert.rejects(endless.pipeTo(child.stdin));
  assert.match(new TextDecoder().decode((await child.output()).stderr), /limit of 32 MB/);
  await writing;
});

test("no control code reaches the terminal", async () => {
  const text = "a\x1b[2J\x9b\u202eb";
  for (
    const args of [["check", text], ["define", text], ["near", text, ...POLISH], [
      "compile",
      "-",
      "-o",
      "b.dawg",
    ]]
  ) {
    const { out, err } = await words(args, args[0] === "compile" ? `cat\n${text}\n` : "");
    assert.match(out + err, /a\\u001b\[2J\\u009b/);
    assert.doesNotMatch(out + err, /[^\P{Cc}\t\n]|\u202e/u);
  }
});
