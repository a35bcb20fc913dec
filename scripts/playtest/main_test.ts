import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { folderForFile } from "../test/folder.ts";
import { runTask } from "../test/task.ts";

const folder = folderForFile();

const playtest = (line) => runTask(folder, ["playtest", ...line.split(" ")]);

test("--json prints nothing but a row for each game and player, with progress apart", async () => {
  const { code, out, err } = await playtest("--json --seeds 1 --difficulty hard");
  assert.equal(code, 0);
  assert.match(err, /^\[1\/\d+\] rain, hard: child$/m);
  const { version, seeds, rows, dealer, cheap } = JSON.parse(out);
  assert.deepEqual([version, seeds, dealer.length], [1, 1, 1]);
  assert.ok(cheap.some(({ player }) => player === "mashing keys"));

  const row = (game, player) => rows.find((row) => row.game === game && row.player === player);
  for (const player of ["child", "casual", "expert"]) {
    const { difficulty, winRate, passRateByLevel } = row("rain", player);
    assert.deepEqual([difficulty, passRateByLevel.length], ["hard", 10]);
    assert.equal(winRate, passRateByLevel[9]);
    assert.equal(row("hand", player).medianSeconds, undefined);
    assert.ok(row("falldown", player).medianSeconds > 0);
    assert.ok(row("spelldown", player).medianSeconds > 0);
  }
  assert.deepEqual([row("hand", "master").against, row("hand", "master").winRate], ["skilled", 1]);
});

test("filters narrow the tables and the chart, which can also be saved", async () => {
  const { out } = await playtest("--game Rain --player child,casual --seeds 2 --chart it.svg");
  assert.match(out, /models, not people/);
  assert.match(out, /^ {2}easy +casual █+ 640$/m);
  assert.match(out, /^\| Easy +\| casual( \| +100){10} \|$/m);
  assert.doesNotMatch(out, /expert|Falldown|NaN|undefined/);
  const svg = Deno.readTextFileSync(join(folder, "it.svg"));
  assert.match(svg, /^<svg[^]*Rain, Hard: runs that pass each level[^]*<\/svg>\n$/);
  assert.doesNotMatch(svg, /NaN|undefined/);
});

test("--help gives the usage", async () => {
  const { code, out } = await playtest("--help");
  assert.equal(code, 0);
  assert.match(out, /^Usage: deno task playtest[^]*--seeds N.*default 200/);
});

for (
  const [line, message] of [
    ["--game chess", /--game takes rain, storm, hand, .*; not "chess"/],
    ["--seeds 0", /--seeds takes a whole number from 1 to 20000; not "0"/],
    ["--sedes 3", /--sedes/],
    ["--write-docs --seeds 3", /takes no filter/],
    ["--game falldown --player dealer", /nothing to play/],
    ["--chart missing/it.svg", /it\.svg/],
  ]
) {
  test(`${line} is refused before anything is played`, async () => {
    const { code, out, err } = await playtest(line);
    assert.deepEqual([code, out], [1, ""]);
    assert.match(err, message);
    assert.doesNotMatch(err, /^\[1\/|\n +at /m);
  });
}
