import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { BOARDS_EXPORT } from "../../game/formats/api/archive.ts";
import { parseReplay } from "../../game/formats/replay.ts";
import { replay } from "../../game/rules/playback.ts";
import { editionOf } from "../../game/rules/session.ts";
import { readOptions } from "../../game/server/options.ts";
import { testServer } from "../../game/server/testing.ts";
import { fromRoot } from "../paths.ts";
import { tempFolder } from "../test/folder.ts";
import { Site } from "./site.ts";
import { mergeArchive, writeArchive } from "./transfer.ts";

/** Model players' runs, as the first release exported them. Never record it again. */
const SAMPLE = fromRoot("game", "formats", "samples", "boards.jsonl");

const openUrl = (url, token) => new Site(readOptions({ url }).publicUrl, token);
const exportBoards = (site, file) => writeArchive(site, BOARDS_EXPORT, file);

async function importBoards(site, file) {
  const { records, changes } = await mergeArchive(site, BOARDS_EXPORT, file);
  return { count: records, changes };
}

const BOARDS = {
  "game=rain&difficulty=normal": [["Ann", 95, "plum"], ["李", 63, "hare"]],
  "game=hand&difficulty=hard": [["<b>Al</b>", 166, "dents"]],
  "game=falldown&difficulty=easy": [["Zoë", 1320, null]],
  "game=spelldown&difficulty=normal": [["محمد", 1289, "elk"]],
  "game=rain&difficulty=normal&period=daily&date=2026-12-24": [["Bob", 88, "bays"]],
  "game=hand&difficulty=normal&period=daily&date=2026-12-24": [["Bob", 102, "redo"]],
  "period=week&date=2026-12-21": [["Ann", 95, "plum"], ["李", 63, "hare"]],
  "game=hand&difficulty=normal": [],
};

test("an export of the first release gives its boards, and each replay its score", async () => {
  const adminToken = "a-long-enough-token";
  await using server = await testServer({ adminToken }, Date.UTC(2027, 0, 5));
  const site = openUrl(server.url, adminToken);
  assert.deepEqual(await importBoards(site, SAMPLE), { count: 8, changes: 8 });

  for (const [query, expected] of Object.entries(BOARDS)) {
    const { entries } = (await server.api.get(`scores?${query}`)).body;
    const rows = entries.map(({ name, score, bestWord }) => [name, score, bestWord?.word ?? null]);
    assert.deepEqual(rows, expected, query);
    for (const { id, score } of entries) {
      const recording = parseReplay((await server.api.get(`scores/${id}/replay`)).body.replay);
      const edition = await server.services.editions(editionOf(recording.setup));
      assert.equal(replay(recording, edition).outcome.score, score, query);
    }
  }

  using folder = tempFolder();
  const copy = join(folder.path, "copy.jsonl");
  await exportBoards(site, copy);
  assert.equal(
    Deno.readTextFileSync(copy),
    Deno.readTextFileSync(SAMPLE).replace(`"version":1`, `"version":2`),
  );
});

test("an export of version 2 carries the boards of other languages, with any line endings", async () => {
  const sample = fromRoot("game", "formats", "samples", "boards_2.jsonl");
  const text = Deno.readTextFileSync(sample);
  using folder = tempFolder();
  const file = join(folder.path, "copy.jsonl");
  for (const ending of ["\n", "\r\n", "\r"]) {
    const adminToken = "a-long-enough-token";
    await using server = await testServer({ adminToken }, Date.UTC(2027, 0, 5));
    const site = openUrl(server.url, adminToken);
    Deno.writeTextFileSync(file, text.replaceAll("\n", ending));
    assert.deepEqual(await importBoards(site, file), { count: 4, changes: 4 });
    for (
      const [language, name] of [["en", "Ann"], ["fr", "Zoé"], ["es", "Iñaki"], ["de", "Jörg"]]
    ) {
      const { entries } =
        (await server.api.get(`scores?game=hand&language=${language}&rulesVersion=1`)).body;
      assert.deepEqual(entries.map((entry) => entry.name), [name]);
    }
    await exportBoards(site, file);
    assert.equal(Deno.readTextFileSync(file), text);
  }
});

test("a site under a path is asked there, however its address is written", async () => {
  const paths = [];
  const intercept = (request) => {
    paths.push(new URL(request.url).pathname);
    return Response.json({ version: 1, records: [] });
  };
  await using server = await testServer({ intercept });
  for (const end of ["", "/", "/index.html", "/?game=hand#top"]) {
    await openUrl(`${server.url}/games/rain${end}`, "token").call("GET", "admin/records");
  }
  assert.deepEqual(paths, Array(4).fill("/games/rain/api/admin/records"));
});
