import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { writeFiles } from "../files.ts";
import { editionNumbers, readEdition } from "../lists/editions.ts";
import { folderForFile } from "../test/folder.ts";
import { runTask, startTask } from "../test/task.ts";

const folder = folderForFile();
writeFiles(folder, {
  "week 3.txt": "Week 3 spellings\r\n1. Café\r\n2. don't\r\n3. quiz\r\n4. face\r\n5. ace\r\n",
  "pairs.csv": "cat,chat\ndog,chien\nbird,oiseau\n",
  "cards.txt": "chien\tdog\noiseau\tbird\nmaison\thouse\nfromage\tcheese\n",
  "empty.txt": "123\n",
});

const words = (args, input) => runTask(folder, ["words", ...args], { input });

const json = async (args) => JSON.parse((await words([...args, "--json"])).out);

const compiled = await words(["compile", "week 3.txt", "-o", "week.dawg"]);
const WEEK = ["--dictionary", "week.dawg"];

test("compile reports what it took and each entry that it left out, on standard error", () => {
  assert.deepEqual([compiled.code, compiled.out], [0, ""]);
  assert.match(compiled.err, /line 1: "Week 3 spellings" is a title/);
  assert.match(compiled.err, /line 3: "2. don't" has an apostrophe/);
  assert.match(compiled.err, /Took 4 words and left out 2 entries/);
});

test("compile says when the column is a guess, and takes a choice", async () => {
  assert.match(
    (await words(["compile", "pairs.csv", "-o", "a.dawg"])).err,
    /column 1: "cat", "dog".*guess.*--column/s,
  );
  const report = await json(["compile", "pairs.csv", "-o", "a.dawg", "--column", "2"]);
  assert.deepEqual([report.words, report.columnsRead, report.columnsGuessed], [3, [2], false]);
  assert.deepEqual(await json(["list", "--dictionary", "a.dawg"]), ["chat", "chien", "oiseau"]);
});

test("compile asks the list's language for the side of a flashcard, and for an ending", async () => {
  const compiled = async (list, input, ...flags) => {
    await words(["compile", list, "-o", "a.dawg", ...flags], input);
    return (await json(["list", "--dictionary", "a.dawg"])).join(" ");
  };
  assert.equal(await compiled("cards.txt", ""), "bird cheese dog house");
  assert.equal(await compiled("cards.txt", "", "--language", "fr"), "chien fromage maison oiseau");
  assert.equal(await compiled("-", "prefer(ed)\ncat\n"), "cat prefer preferred");
});

test("compile reads standard input", async () => {
  assert.match((await words(["compile", "-", "-o", "b.dawg"], "sun\nmoon\n")).err, /Took 2 words/);
});

test("check exits with 1 if any is no word", async () => {
  const yes = await words(["check", "Rain", "colour"]);
  assert.deepEqual([yes.code, yes.out], [0, "Rain\tyes\ncolour\tyes\n"]);
  const no = await words(["check", "Café", "rain", ...WEEK]);
  assert.deepEqual([no.code, no.out], [1, "Café\tyes\nrain\tno\n"]);
});

test("solve puts the best first, and a blank scores nothing", async () => {
  const { out } = await words(["solve", "CAÉqui?", ...WEEK]);
  assert.equal(out, "quiz\t12\ncafe\t5\nface\t5\nace\t5\n");
});

test("define gives a gloss, or says that there is none", async () => {
  assert.match(
    (await words(["define", "Mice"])).out,
    /^mice \(noun, a form of mouse\): .*furry animal/,
  );
  assert.deepEqual(await words(["define", "xqzt"]), {
    code: 1,
    out: "",
    err: '"xqzt" is not a word.\n',
  });
});

test("sample repeats for a seed, and names the seed that it chose", async () => {
  const { seed, letters } = await json(["sample", "40", "--position", "1", ...WEEK]);
  assert.match(letters, /^[acfq]{40}$/);
  const again = await words(["sample", "40", "--position", "1", "--seed", `${seed}`, ...WEEK]);
  assert.equal(again.out, `${letters}\n`);
});

test("list prints a word a line and nothing else", async () => {
  const { common } = readEdition(editionNumbers().at(-1));
  assert.equal((await words(["list", "--tier", "common"])).out, `${common.join("\n")}\n`);
});

test("list stops quietly when its reader does", async () => {
  const child = startTask(folder, ["words", "list"]);
  await Promise.all([child.stdin.close(), child.stdout.cancel()]);
  assert.equal(await new Response(child.stderr).text(), "");
  assert.equal((await child.status).code, 0);
});

test(
  "output that cannot be written is an error, not a no",
  { skip: !existsSync("/dev/full") },
  () => {
    const main = new URL("main.ts", import.meta.url).pathname;
    const stdio = ["ignore", openSync("/dev/full", "w"), "pipe"];
    const { status, stderr } = spawnSync(Deno.execPath(), ["run", "-A", main, "list"], { stdio });
    closeSync(stdio[1]);
    assert.equal(status, 2);
    assert.match(String(stderr), /^.*no space left.*\n$/i);
  },
);

test("stats counts the words and the file's bytes", async () => {
  const { words: count, fileBytes } = await json(["stats", ...WEEK]);
  assert.deepEqual([count, fileBytes], [4, Deno.statSync(join(folder, "week.dawg")).size]);
});

test("a mistake gets a plain message and exit status 2, and writes nothing", async () => {
  const cases = [
    [["spell"], /no command "spell"/],
    [["check"], /Usage: deno task words check WORD/],
    [["list", "--seed", "1"], /--seed does not apply/],
    [["list", "--tier", "rare"], /--tier must be one of/],
    [["solve", "ab1"], /not "1"/],
    [["sample", "1.5"], /N must be a whole number/],
    [["list", "--dictionary", "pairs.csv"], /not a compiled dictionary.*words compile/],
    [["compile", "gone.txt", "-o", "c.dawg"], /Cannot read gone.txt: there is no such file/],
    [["compile", "pairs.csv", "-o", "-"], /Name the file to write/],
    [["compile", "empty.txt", "-o", "c.dawg"], /no words in empty.txt/],
    [["compile", "pairs.csv", "-o", "./pairs.csv"], /would overwrite the list/],
  ];
  for (const [args, message] of cases) {
    const { code, out, err } = await words(args);
    assert.deepEqual([code, out], [2, ""], args.join(" "));
    assert.match(err, message);
  }
  assert.ok(!existsSync(join(folder, "c.dawg")));
});

test("define answers in the language of the words", async () => {
  const { out } = await words(["define", "Häuser", "--language", "de"]);
  assert.equal(out, "häuser (noun, a form of Haus): Gebäude zum Wohnen\n");
});
