import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Boards } from "../../game/server/boards/boards.ts";
import { madeUpRecord } from "../../game/server/boards/testing.ts";
import { accepted, joinRoom, Member, openRoom } from "../../game/server/rooms/testing.ts";
import { newPlayer, testServer } from "../../game/server/testing.ts";
import { tempFolder } from "../test/folder.ts";
import { runTask } from "../test/task.ts";

const adminToken = "a-long-enough-token";

/** Runs the task as a user in `folder` would, and gives what it printed. */
async function boards(folder, args, token = adminToken) {
  const env = { LETTER_RAIN_ADMIN_TOKEN: token };
  const { code, out, err } = await runTask(folder.path, ["boards", ...args], { env });
  return code === 0 ? out.trim() : `FAILED: ${err.trim()}`;
}

test("entries are listed, removed, exported and imported, on a site and in a file alike", async () => {
  using folder = tempFolder();
  await using site = await testServer({ adminToken });
  await using copy = await testServer({ adminToken });
  const records = Array.from({ length: 205 }, (_, index) => madeUpRecord(index, index));
  await new Boards(site.services.store).merge(records);
  const run = (...args) => boards(folder, args);
  const { id } = records[204];

  assert.match(await run("list", "--url", site.url), new RegExp(`^1 +${id} +204 +Player 204\n`));
  assert.match(await run("remove", id, "--url", site.url), /^Removed .* Player 204$/);
  assert.equal(await run("export", "a.jsonl", "--url", site.url), "Records exported: 205");
  assert.match(await run("import", "a.jsonl", "--data", "kv"), /imported: 205\. There already: 0/);
  assert.match(await run("import", "a.jsonl", "--data", "kv"), /imported: 0\. There already: 205/);
  assert.match(await run("export", "kv", "--data", "kv"), /^FAILED.* is a database/);
  await run("export", "b.jsonl", "--data", "kv");
  await run("import", "b.jsonl", "--url", copy.url);

  const read = (name) => Deno.readTextFileSync(join(folder.path, name));
  assert.equal(read("b.jsonl"), read("a.jsonl"));
  const [before, after] = await Promise.all([site, copy].map(({ api }) => api.get("scores")));
  assert.deepEqual(after.body, before.body);
  assert.equal(after.body.entries[0].name, "Player 203");

  Deno.writeTextFileSync(join(folder.path, "cut.jsonl"), read("a.jsonl").slice(0, -200));
  assert.match(await run("import", "cut.jsonl", "--data", "other"), /^FAILED.*cut short/);
  assert.equal(await run("list", "--data", "other"), "This board is empty.");
});

test("a command that fails says why, and leaves an earlier export as it was", async () => {
  using folder = tempFolder();
  await using site = await testServer({ adminToken });
  const file = join(folder.path, "a.jsonl");
  Deno.writeTextFileSync(file, "earlier");
  const cases = [
    [["export", "a.jsonl", "--url", site.url], "another-long-token", /not the operator’s token/],
    [["export", "a.jsonl", "--url", site.url], "", /Set LETTER_RAIN_ADMIN_TOKEN/],
    [["export", "a.jsonl", "--data", "typo"], "", /no KV file/],
    [["remove", "f".repeat(24), "--url", site.url], adminToken, /no entry with the id/],
    [["export", "typo/a.jsonl", "--url", site.url], adminToken, /no such file or folder/],
    [["export", "a.jsonl/b", "--url", site.url], adminToken, /write a.jsonl\/b: .* no such folder/],
    [["destroy"], "", /Usage/],
  ];
  for (const [args, token, message] of cases) {
    const printed = await boards(folder, args, token);
    assert.ok(printed.startsWith("FAILED") && message.test(printed), printed);
  }
  assert.equal(Deno.readTextFileSync(file), "earlier");
  assert.deepEqual(readdirSync(folder.path), ["a.jsonl"]);
});

test("an import of one huge line, or of terminal escapes, is refused in a short plain line", async () => {
  using folder = tempFolder();
  const heading = `{"format":"letter-rain-boards","version":1}\n`;
  const file = join(folder.path, "a.jsonl");
  Deno.writeTextFileSync(file, heading);
  // A hole in the file reads as two gigabytes of NUL, and takes no room on the disk.
  Deno.truncateSync(file, 2 ** 31);
  const run = () => boards(folder, ["import", "a.jsonl", "--data", "kv"]);
  assert.match(await run(), /^FAILED: Line 2 .* over 64000 characters$/);

  const record = { ...madeUpRecord(1, 1), game: "\u001b]0;title\u0007\u009b2J".repeat(1000) };
  Deno.writeTextFileSync(file, `${heading}${JSON.stringify(record)}\n{"count":1}`);
  const printed = await run();
  assert.match(printed, /^FAILED: Line 2 .* game: \P{Cc}{1,500}$/u);
});

test("rooms are listed, given a new host link and deleted, on a site and in its file alike", async () => {
  using folder = tempFolder();
  const dataFile = join(folder.path, "kv");
  await using site = await testServer({ adminToken, dataFile });
  const env = { LETTER_RAIN_ADMIN_TOKEN: adminToken, LETTER_RAIN_URL: site.url };
  for (const where of [[], ["--data", "kv"]]) {
    const rooms = (...args) => runTask(folder.path, ["rooms", ...args, ...where], { env });
    // Words that were pasted have no name, and so go by their game.
    const list = { name: "", language: "en", entries: [{ text: "island" }] };
    const { code } = await openRoom(site.url, { game: "hand", list });
    await joinRoom(site.url, code, "Perpetua");
    const listed = (await rooms("list")).out;
    assert.match(listed, new RegExp(`\\n${code} +game +1 .* hand\\n`));
    assert.doesNotMatch(listed, /Perpetua/);

    const [, pass] = (await rooms("link", code.toLowerCase())).out.trim()
      .split(`${site.url}/#room=${code}&host=`);
    const [teacher, other] = [1, 2].map(() => new Member(newPlayer(site.url), code));
    accepted(await teacher.post("/claim", { pass }));
    accepted(await teacher.get("/results"));
    assert.equal((await other.post("/claim", { pass })).body.reason, "used-pass");

    assert.match((await rooms("delete", code)).out, /^Deleted/);
    assert.equal((await teacher.get("/results")).status, 404);
    assert.match((await rooms("delete", code)).err, /no room with this code/);
    assert.doesNotMatch(Deno.readTextFileSync(dataFile), /Perpetua/);
  }
});
