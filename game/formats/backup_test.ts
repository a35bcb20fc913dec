import assert from "node:assert/strict";
import { test } from "node:test";
import { listFiles } from "../../scripts/files.ts";
import { fromRoot } from "../../scripts/paths.ts";
import { makeBackup, PARTS } from "./backup.ts";
import { emptySave } from "./save.ts";
import { PREFERENCES } from "./saves/preferences.ts";
import { restoreBackup } from "./testing.ts";

function device(saves = {}, isFull = () => false) {
  const read = (format) => saves[format.name] ?? emptySave(format);
  function update(format, change) {
    if (!isFull(format.name)) saves[format.name] = change(read(format));
    return !isFull(format.name);
  }
  return { saves, read, update };
}

/** Something in every save, with `tag` in whatever tells it from another device's. */
const savesOf = (tag) => ({
  words: {
    found: [{ word: `found${tag}`, points: 9 }],
    missed: [{ word: `missed${tag}`, points: 9 }],
    runs: [{ id: tag, game: "rain", difficulty: "easy", score: 9, at: 1, replay: tag }],
  },
  lists: [{ id: "week", name: "Wéek <3>", language: "en", words: [`cat${tag}`] }],
  "list-drafts": [{ id: tag, name: "", language: "en", text: "dog", choices: {}, notes: [] }],
  scores: [{ id: tag, game: "rain", board: "easy", name: "", score: 9, bestWord: "", at: 1 }],
  options: { ...emptySave(PREFERENCES), name: tag },
  game: { replay: tag, origin: { kind: "device" } },
  dailies: [{ date: tag, game: "rain", replay: "", result: { score: 9, marks: [1] } }],
  entries: [{ id: tag, game: "rain", difficulty: "easy", daily: null, score: 9, at: 1 }],
  outbox: [{ submission: { name: "Al", replay: tag, ticket: "t" }, needsName: false }],
  duels: [{ code: tag, token: tag, match: 0, plays: [], at: 1 }],
  seeds: [],
});

const FILE = makeBackup(device(savesOf("a")));

test("a backup has a part for every save that the page opens", () => {
  const opened = listFiles(fromRoot("game/client"))
    .filter((path) => /\.tsx?$/.test(path))
    .flatMap((path) =>
      Deno.readTextFileSync(fromRoot("game/client", path)).match(
        /(?<=(?:new Stored\(|seatStore\(\s*"\w+",)\s*)[A-Z_]+\b/g,
      ) ?? []
    );
  // New words are filed in the word book before an export, a pupil's card is a key, and a voice
  // belongs to its device.
  const exported = new Set(opened).difference(new Set(["NEW_WORDS", "PUPIL", "READING"]));
  assert.equal(PARTS.length, exported.size, `PARTS must list each of: ${opened.join(", ")}`);
});

test("a backup brings every save to an empty device", () => {
  const empty = device();
  assert.deepEqual(restoreBackup(`\ufeff${FILE}`, empty), []);
  for (const [name, save] of Object.entries(savesOf("a"))) {
    assert.deepEqual(empty.saves[name], save);
  }
});

test("importing loses nothing of the device's but its options, and can be done twice", () => {
  const used = device(savesOf("b"));
  restoreBackup(FILE, used);
  const { words, lists, scores, dailies, entries, outbox, duels, options, game } = used.saves;
  for (const both of [...Object.values(words), scores, dailies, entries, outbox, duels]) {
    assert.equal(both.length, 2);
  }
  assert.deepEqual(lists.map(({ id, words }) => [id, ...words]), [["week", "catb"], [
    "week+",
    "cata",
  ]]);
  assert.deepEqual([options.name, game.replay], ["a", "b"]);

  const once = structuredClone(used.saves);
  restoreBackup(FILE, used);
  assert.deepEqual(used.saves, once);
});

test("a backup holds no key to a room", () => {
  const rooms = [{ code: "BF4JPH", token: "secret", name: null, title: "Wéek", at: 1 }];
  const runs = [
    { id: "homework", origin: { kind: "room", token: "secret" } },
    { id: "own", origin: { kind: "device" } },
  ];
  const file = makeBackup(device({ rooms, runs }));
  assert.doesNotMatch(file, /secret/);
  assert.deepEqual(JSON.parse(file).saves.runs.data.map(({ id }) => id), ["own"]);
});

test("a daily that was finished on either device is finished", () => {
  const used = device({ dailies: [{ date: "a", game: "rain", replay: "half", result: null }] });
  restoreBackup(FILE, used);
  assert.deepEqual(used.saves.dailies, savesOf("a").dailies);
});

test("a save that there is no room for is named", () => {
  assert.deepEqual(restoreBackup(FILE, device({}, (name) => name === "lists")), ["lists"]);
});

for (
  const [what, text, message] of [
    ["empty", "", /not a file of data/],
    ["other JSON", '{"version":1}', /not a file of data/],
    ["cut short", FILE.slice(0, -9), /cut short/],
    ["without saves", '{"kind":"letter-rain-backup","version":1}', /damaged/],
    ["wrong in a late save", FILE.replace('"match":0', '"match":"0"'), /duels could not be read/],
    ["newer", FILE.replace('"version":1', '"version":2'), /newer version/],
    ["newer in one save", FILE.replace('"duels":{"version":1', '"duels":{"version":9'), /newer/],
    ["too large", FILE.replace("Wéek", "e".repeat(2_500_000)), /more than a browser keeps/],
    ["of an unknown save", FILE.replace('"duels"', '"pets"'), /newer version/],
  ]
) {
  test(`a file that is ${what} is refused, and changes nothing`, () => {
    const used = device(savesOf("b"));
    assert.throws(() => restoreBackup(text, used), { name: "FormatError", message });
    assert.deepEqual(used.saves, savesOf("b"));
  });
}
