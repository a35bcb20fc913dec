/** Homework as version 1 stored it: the host's save on the first line, then the store's keys. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { tempFolder } from "../../../scripts/test/folder.ts";
import { parseSave } from "../../formats/save.ts";
import { ROOM_SEATS } from "../../formats/saves/rooms.ts";
import { Client, testServer } from "../testing.ts";
import { Member } from "./testing.ts";

const SAMPLE = new URL("../../formats/samples/server/room.jsonl", import.meta.url);

test("a frozen room opens with its host's frozen save, and gives the same results", async () => {
  const [{ save }, ...keys] = Deno.readTextFileSync(SAMPLE).trim().split("\n").map((line) =>
    JSON.parse(line)
  );
  using folder = tempFolder();
  const dataFile = `${folder.path}/kv`;
  using kv = await Deno.openKv(dataFile);
  for (const { key, value } of keys) await kv.set(key, value);

  const [{ code, token, at }] = parseSave(ROOM_SEATS, JSON.stringify(save));
  await using server = await testServer({ dataFile }, at);
  const { pupils: [{ name, run }] } =
    (await new Member(new Client(server.url, token), code).get("/results")).body;
  assert.deepEqual(
    [name, run.score, ...run.words.map(({ text, mark, typed }) => [text, mark, ...typed])],
    ["Zoë", 10, ["café", "spelled"], ["weight", "misspelled", "wieght"]],
  );
});
