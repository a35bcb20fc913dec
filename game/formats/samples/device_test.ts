/** What a device held after a visit to each release. The files never change; all must go on opening. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openEdition } from "../../../scripts/edition.ts";
import {
  choose,
  download,
  press,
  pressOnTitle,
  siteTest,
  untilHeading,
  valueOf,
  visit,
} from "../../../scripts/test/page.ts";
import { replay } from "../../rules/playback.ts";
import { parseListLink } from "../list_link.ts";
import { parseReplay } from "../replay.ts";
import { emptySave, parseSave } from "../save.ts";
import { OUTBOX, OWN_ENTRIES, TICKETS } from "../saves/boards.ts";
import { PUPIL } from "../saves/classes.ts";
import { DAILIES } from "../saves/dailies.ts";
import { DUEL_SEATS } from "../saves/duels.ts";
import { OWN_LISTS } from "../saves/own_lists.ts";
import { PREFERENCES } from "../saves/preferences.ts";
import { READING } from "../saves/reading.ts";
import { ROOM_SEATS } from "../saves/rooms.ts";
import { SCORES } from "../saves/scores.ts";
import { UNFINISHED_RUN } from "../saves/unfinished_run.ts";
import { WORD_BOOK } from "../saves/word_book.ts";
import { restoreBackup } from "../testing.ts";

const sample = (name) => readFileSync(new URL(`device/${name}`, import.meta.url), "utf8");
const STORAGE = JSON.parse(sample("storage.json"));
const LIST = { name: "Semaine 3 – été", words: ["because", "friend", "cafe", "zorblat"] };

const edition = await openEdition({ language: "en", edition: 1 });
const scoreOf = (text) => replay(parseReplay(text), edition).outcome.score;

function assertHoldsTheVisit(read) {
  const { music, largeText, name, steering } = read(PREFERENCES);
  assert.deepEqual([music, largeText, name, steering.left], [0.25, true, "Zoë", "KeyA"]);
  assert.deepEqual(
    read(SCORES).map(({ game, board, name, score }) => [game, board, name, score]),
    [["rain", "daily", "Zoë", 3], ["hand", "normal", "Zoë", 381]],
  );

  const [short, long] = read(OWN_LISTS);
  assert.deepEqual({ name: short.name, words: short.words }, LIST);
  const compiled = edition.engine.open(Uint8Array.fromBase64(long.compiled));
  assert.deepEqual(compiled.words(), edition.words.tier("children").words().slice(0, long.size));
  assert.equal(long.size, 5001);

  const { found, missed, runs } = read(WORD_BOOK);
  assert.deepEqual([found.length, found[0]], [6, { word: "fedoras", points: 127 }]);
  assert.deepEqual(missed.map(({ word }) => word), ["merchant", "predicate", "chaff", "embalmed"]);
  assert.deepEqual(runs.map((run) => [run.score, scoreOf(run.replay)]), [[381, 381], [3, 3]]);

  const [daily] = read(DAILIES);
  assert.deepEqual([daily.date, daily.result.score, scoreOf(daily.replay)], ["2027-03-10", 3, 3]);
  assert.equal(scoreOf(read(UNFINISHED_RUN).replay), 28);
  assert.equal(scoreOf(read(OUTBOX)[0].submission.replay), 381);
  assert.equal(read(OWN_ENTRIES)[0].id, "3c781ec838213126f4bc592a");
  assert.equal(read(DUEL_SEATS)[0].code, "CD777V");
}

test("release 1.0's saves open whole", () => {
  const read = (format) => parseSave(format, STORAGE[`letter-rain/${format.name}`]);
  assertHoldsTheVisit(read);
  assert.equal(read(TICKETS)[0].seed, 2992760131);
});

/** The saves of an empty device, by name, once it has imported a sample. */
function imported(name) {
  const saves = new Map();
  const read = (format) => saves.get(format.name) ?? emptySave(format);
  const update = (format, change) => Boolean(saves.set(format.name, change(read(format))));
  assert.deepEqual(restoreBackup(sample(name), { read, update }), []);
  return saves;
}

function openWith(site, storage) {
  const localStorage = Object.entries(storage).map(([name, value]) => ({ name, value }));
  const origins = [{ origin: site.url, localStorage }];
  return site.open("/", { storageState: { cookies: [], origins } });
}

test("release 1.0's exported data imports whole", () => {
  const saves = imported("export.json");
  assertHoldsTheVisit((format) => saves.get(format.name));
});

test("release 2's exported data imports whole, with the saves that it added", () => {
  const saves = imported("export_2.json");
  assert.deepEqual(
    saves.get("runs").map(({ stage, kind, score }) => [stage, kind, score]),
    [["playing", "normal, custom, de", 30], ["ended", "normal", 444], ["sent", "normal, fr", 50]],
  );
  assert.deepEqual(saves.get("practice")[0], {
    word: "berät",
    language: "de",
    step: 0,
    due: "2027-03-10",
  });
  assert.deepEqual(saves.get("hunts"), [{ hand: "de bertä", found: ["bäte", "bet"] }]);
  assert.deepEqual(saves.get("words").found[4], { word: "bäte", points: 44, language: "de" });
  assert.deepEqual([saves.get("dailies")[0].language, saves.get("rooms")[0].code], [
    "fr",
    "BF4JPH",
  ]);
});

test("release 3's exported data imports whole, with its words as written", () => {
  const saves = imported("export_3.json");
  assert.deepEqual(saves.get("words").found, [{ word: "aired", points: 30 }]);
  assert.deepEqual(saves.get("practice").map(({ word, notes }) => [word, notes.clue]), [
    ["it’s", "clue number 4 of this list, which is long"],
  ]);
  assert.equal(saves.get("lists")[0].words[2].text, "February");
  assert.deepEqual(
    saves.get("runs").map((
      { game, score, replay },
    ) => [game, score, parseReplay(replay).moves.length]),
    [["hand", 30, 6], ["listen", 10, 8], ["listen", 7, 54]],
  );
});

test("release 3's card, table and way of reading open whole", () => {
  const storage = JSON.parse(sample("storage_3.json"));
  const read = (format) => parseSave(format, storage[`letter-rain/${format.name}`]);
  assert.deepEqual([read(PUPIL).name, read(PUPIL).card.length, read(PUPIL).due], ["Zoë", 10, 1]);
  const [{ title, use, hostToken }] = read(ROOM_SEATS);
  assert.deepEqual([title, use, hostToken.length], ["Mum’s table", "table", 40]);
  assert.equal(read(READING).cream, true);
});

test("release 1.0's link to a list opens whole", () => {
  assert.deepEqual(parseListLink(new URL(sample("list.link")).hash.replace("#list=", "")), {
    name: LIST.name,
    language: "en",
    entries: LIST.words.map((text) => ({ text })),
  });
});

siteTest("The page finds release 1.0's saves, and follows its link", async (site) => {
  // The unsent run was another server's, and this one would refuse it.
  const { "letter-rain/outbox": _, ...storage } = STORAGE;
  const page = await openWith(site, storage);
  await press(page, "Continue");
  assert.equal(await valueOf(page, "Score"), "28");

  await visit(page, `/index.html${new URL(sample("list.link")).hash}`);
  // The device has that list already, so there is nothing to save.
  await untilHeading(page, LIST.name);
  await press(page, "Back");
  await pressOnTitle(page, "My lists");
  await page.getByRole("article").getByText(LIST.words.join(", ")).waitFor();
  await page.getByRole("article", { name: "A long list" }).waitFor();
});

siteTest("The page finds release 2's unfinished run and word book", async (site) => {
  const page = await openWith(site, JSON.parse(sample("storage_2.json")));
  await pressOnTitle(page, "Word book");
  await page.getByText("7 words found").waitFor();
  await page.keyboard.press("Escape");
  await pressOnTitle(page, "Play");
  await press(page, "Continue");
  assert.equal(await valueOf(page, "Score"), "20");
});

siteTest("The page finds release 3's runs, and their lists", async (site) => {
  // The card and the table were another server's.
  const { "letter-rain/pupil": _, "letter-rain/rooms": __, ...storage } = JSON.parse(
    sample("storage_3.json"),
  );
  const page = await openWith(site, storage);
  // Its practice was left by closing the tab, so the page opens on that.
  await press(page, "Quit");
  await pressOnTitle(page, "Word book");
  await choose(page, "Data");
  const { saves } = JSON.parse((await download(page, "Export")).text);
  const replaysOf = ({ runs }) => runs.data.map(({ replay }) => replay).sort();
  assert.deepEqual(replaysOf(saves), replaysOf(JSON.parse(sample("export_3.json")).saves));
});
