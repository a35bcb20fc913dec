import assert from "node:assert/strict";
import { test } from "node:test";
import { makeReplay } from "../../game/formats/replay.ts";
import { HAND } from "../../game/rules/hand/rules.ts";
import { startSession } from "../../game/rules/testing.ts";
import { writeFiles } from "../files.ts";
import { folderForFile } from "../test/folder.ts";
import { runTask } from "../test/task.ts";

const session = startSession(HAND, 7, { letters: "waybill" });
for (const letter of "waybill") {
  const { rack, word } = session.state;
  session.act(rack.find((tile) => tile.letter === letter && !word.includes(tile)).id);
}
session.act("submit");
session.act("end");
const text = makeReplay(session.recording);
const link = `https://example.com/#challenge=${text}`;

const folder = folderForFile();
writeFiles(folder, { "a run.replay": `${text}\r\n`, "big.replay": "x".repeat(1_000_001) });

const replay = (...args) => runTask(folder, ["replay", ...args]);

test("a file is replayed to its words and score", async () => {
  const { code, out } = await replay("a run.replay");
  assert.equal(code, 0);
  assert.equal(out, "hand, normal, seed 7, 0 s\nwaybill           155\nScore             155\n");
});

test("a link is replayed too, and --json prints the same as data", async () => {
  const { game, score, words, finished } = JSON.parse((await replay(link, "--json")).out);
  assert.deepEqual([game, score, finished], ["hand", 155, true]);
  assert.deepEqual(words, [{ word: "waybill", points: 155 }]);
});

test("--help shows the usage", async () => {
  const { code, out } = await replay("--help");
  assert.deepEqual([code, out.startsWith("Usage: deno task replay")], [0, true]);
});

const forged = makeReplay({ ...session.recording, moves: [{ tick: 0, action: 99 }] });
const withSettings = (settings) =>
  makeReplay({ ...session.recording, setup: { ...session.setup, settings } });
const shuffles = Array(20_000).fill({ tick: 0, action: "shuffle" });

test("a replay's text cannot steer the terminal", async () => {
  const wrong = await replay(withSettings({ difficulty: "\x1b]0;title\x07" }));
  assert.equal(wrong.err.trim(), `This replay's setting "difficulty" is wrong`);
  const { out } = await replay(
    withSettings({ ...session.setup.settings, names: ["\x9b2J"] }),
    "--json",
  );
  assert.match(out, /"names":\["\\u009b2J"\]/);
});

for (
  const [what, args, message] of [
    ["no argument", [], /^Usage/],
    ["a missing file", ["gone.replay"], /Cannot read gone.replay: there is no such file/],
    ["a huge file", ["big.replay"], /over 1 MB/],
    ["a link cut short", [link.slice(0, -5)], /cut short/],
    ["a newer link", [link.replace("run1-", "run9-")], /newer version/],
    ["an absurd run", [makeReplay({ ...session.recording, moves: shuffles })], /far more moves/],
    ["a forged run", [forged], /breaks the rules: Action "99"/],
  ]
) {
  test(`${what} is an error that says so`, async () => {
    const { code, out, err } = await replay(...args);
    assert.deepEqual([code, out], [1, ""]);
    assert.match(err, message);
  });
}
