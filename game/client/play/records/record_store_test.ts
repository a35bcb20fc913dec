/** What runs cost in storage, and what becomes of them when it is full. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { makeSave } from "../../../formats/save.ts";
import { PRACTICE } from "../../../formats/saves/practice.ts";
import { MAX_RECORDS, RUNS } from "../../../formats/saves/runs.ts";
import { NEW_WORDS, WORD_BOOK } from "../../../formats/saves/word_book.ts";
import { currentRules } from "../../../rules/games.ts";
import { listSettings } from "../../../rules/list_settings.ts";
import { createSetup, Session } from "../../../rules/session.ts";
import { edition } from "../../../rules/testing.ts";
import { recordWordBook } from "../../features/word_book/store.ts";
import { GAMES } from "../../games/table.ts";
import french from "../../platform/catalogues/fr.json" with { type: "json" };
import { setCatalogue } from "../../platform/messages.ts";
import { Stored } from "../../platform/storage/stored.ts";
import { MemoryStorage } from "../../platform/testing.ts";
import { toasts } from "../../platform/toast.ts";
import { RecordStore } from "./record_store.ts";
import { summarise } from "./recorder.ts";
import { Records } from "./records.ts";

const WORDS = edition.words.tier("children").words().filter(({ length }) => length === 5);
const LIST = listSettings({
  name: "Week 3",
  language: "en",
  entries: WORDS.slice(0, 200).map((text) => ({ text, clue: `It’s a clue to the word ${text}` })),
});
const HOMEWORK = { kind: "room", code: "BF4JPH", token: "secret", round: 1 };

function openTab(storage, now = Date.now) {
  const disk = storage.open();
  const open = (format) => new Stored(format, disk);
  const records = new Records(new RecordStore(disk), now);
  const saves = { wordBook: open(WORD_BOOK), practice: open(PRACTICE), newWords: open(NEW_WORDS) };
  recordWordBook(records, saves);
  return { records, ...saves };
}

/** Starts a run and makes a move in it. Gives a function that makes another. */
function play(records, id, { settings = LIST, origin = { kind: "device" } } = {}) {
  const session = new Session(createSetup(currentRules("hand"), id.length, settings), edition);
  const run = { id, origin, name: "", preferredDifficulty: "normal" };
  records.start(run, summarise(session, GAMES.hand));
  records.take(id, "tab");
  const move = () => {
    assert.ok(session.act("shuffle"));
    const summary = summarise(session, GAMES.hand);
    records.save(id, "tab", summary);
    return summary.replay;
  };
  move();
  return move;
}

const pastRuns = (length) =>
  Array.from({ length }, (_, at) => (
    { id: `${at}`, game: "hand", difficulty: "normal", score: 1, at, replay: "x".repeat(2000) }
  )).reverse();

test("a move and a scored word cost as little on a full device as on a new one", () => {
  const [fresh, full] = [0, 19].map((others) => {
    const storage = new MemoryStorage();
    const { records, wordBook } = openTab(storage, () => 1);
    for (let run = 0; run < others; run++) play(records, `run ${run}`);
    const found = WORDS.slice(0, 50 * others).map((word) => ({ word, points: 9 }));
    wordBook.update((book) => ({ ...book, found, runs: pastRuns(others) }));
    const move = play(records, "last");
    return storage.trafficOf(() => {
      move();
      records.emit({ type: "scored", language: "en", words: [{ word: "moon", points: 9 }] });
    });
  });
  // Ids are random, and differ in length.
  for (const way of ["read", "written"]) assert.ok(full[way] < fresh[way] + 50, way);
  assert.ok(full.written < 1000, `${full.written} bytes`);
});

test("runs on one list share one copy of it, which goes with the last of them", () => {
  const storage = new MemoryStorage();
  const tabs = [openTab(storage).records, openTab(storage).records];
  const replays = ["a", "bb"].map((id, tab) => play(tabs[tab], id)());
  assert.ok(storage.used < 1.2 * replays[0].length);
  tabs[0].discard("a");
  assert.deepEqual(openTab(storage).records.all.map(({ replay }) => replay), [replays[1]]);
  tabs[0].discard("bb");
  assert.equal(storage.used, 0);
});

test("release 2's runs open whole, however little room there is", () => {
  const file = readFileSync(
    new URL("../../../formats/samples/device/export_2.json", import.meta.url),
  );
  const { records } = openTab(new MemoryStorage());
  for (const id of ["a", "bb"]) play(records, id);
  const released = JSON.parse(file).saves.runs.data;
  for (const runs of [released, [...released, ...records.all]]) {
    const expected = runs.toSorted((a, b) => b.at - a.at);
    for (const room of [0, 60, 500, Infinity]) {
      const storage = new MemoryStorage();
      storage.setItem("letter-rain/runs", makeSave(RUNS, runs));
      storage.leaveRoomFor(room);
      for (const _visit of [1, 2, 3]) {
        assert.deepEqual(openTab(storage, () => 0).records.all, expected);
      }
      if (room >= 500) assert.equal(storage["letter-rain/runs"], makeSave(RUNS, []));
    }
  }
});

test("a full device gives up settled runs and old replays, and nothing else, for a run", () => {
  const storage = new MemoryStorage();
  const yesterday = openTab(storage, () => 0);
  const settings = {};
  play(yesterday.records, "settled", { settings });
  play(yesterday.records, "waiting", { settings });
  play(yesterday.records, "unsent", { settings, origin: HOMEWORK });
  for (const id of ["settled", "unsent"]) yesterday.records.end(id);
  yesterday.wordBook.update((book) => ({ ...book, runs: pastRuns(40) }));
  storage.leaveRoomFor(0);

  const { records } = openTab(storage);
  const replay = play(records, "new", { origin: HOMEWORK })();
  assert.ok(records.isSaved("new"));
  const reloaded = openTab(storage);
  assert.equal(reloaded.records.get("new").replay, replay);
  assert.deepEqual(reloaded.records.all.map(({ id }) => id).sort(), ["new", "unsent", "waiting"]);
  const { runs } = reloaded.wordBook.value;
  assert.deepEqual([runs.length, runs.filter(({ replay }) => replay).length], [40, 10]);
});

test("a run that does not fit is known to be unsaved, and is saved once there is room", () => {
  const storage = new MemoryStorage();
  const { records, wordBook } = openTab(storage);
  const found = WORDS.slice(0, 500).map((word) => ({ word: word.repeat(20), points: 1 }));
  wordBook.update((book) => ({ ...book, found }));
  storage.leaveRoomFor(1000);
  const replay = play(records, "new")();
  assert.deepEqual([records.isSaved("new"), records.get("new").replay], [false, replay]);
  assert.deepEqual(openTab(storage).records.all, []);

  wordBook.update((book) => ({ ...book, found: [] }));
  assert.ok(records.isSaved("new"));
  assert.equal(openTab(storage).records.get("new").replay, replay);
});

test("what a full device holds in memory outlasts another tab's save", () => {
  const storage = new MemoryStorage();
  const [first, second] = [openTab(storage).practice, openTab(storage).practice];
  const add = (word) => (cards) => [...cards, { word, language: "en", step: 0, due: "" }];
  storage.leaveRoomFor(0);
  assert.equal(first.update(add("moon")), false);
  assert.deepEqual(first.saved, []);
  storage.leaveRoomFor(1000);
  second.update(add("star"));
  assert.ok(first.update(add("sky")));
  assert.deepEqual(second.refresh().value.map(({ word }) => word), ["star", "moon", "sky"]);
});

test("a damaged run is reported once and left as it is, and the others open", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const storage = new MemoryStorage();
  play(openTab(storage).records, "whole");
  storage.setItem("letter-rain/run/cut", '{"version":1,"da');
  for (const notices of [1, 0]) {
    toasts.value = [];
    assert.deepEqual(openTab(storage).records.all.map(({ id }) => id), ["whole"]);
    assert.equal(toasts.value.length, notices);
  }
  assert.equal(storage["letter-rain/run/cut"], '{"version":1,"da');
  context.mock.timers.reset();
});

test("a damaged save is named in the player's language, and without its id", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  setCatalogue("fr", french);
  context.after(() => setCatalogue("en-GB", {}));
  const storage = new MemoryStorage();
  storage.setItem("letter-rain/run/daily hand", "{");
  toasts.value = [];
  assert.deepEqual(openTab(storage).records.all, []);
  assert.match(toasts.value[0].text, /^La sauvegarde d’une partie est illisible/);
  context.mock.timers.reset();
});

test("no run is ended for room unasked, and homework is never in the way", () => {
  let time = 0;
  const { records } = openTab(new MemoryStorage(), () => time++);
  play(records, "homework", { settings: {}, origin: HOMEWORK });
  for (let run = 0; run <= MAX_RECORDS.waiting; run++) {
    assert.equal(records.inTheWay()?.id, run < MAX_RECORDS.waiting ? undefined : "run 0");
    play(records, `run ${run}`, { settings: {} });
  }
  assert.equal(records.waiting.length, MAX_RECORDS.waiting + 2);
});

test("a daily outlasts the day's other runs, for a table that its player may yet join", () => {
  let time = 0;
  const { records } = openTab(new MemoryStorage(), () => time++);
  function playOut(id, origin) {
    play(records, id, { settings: {}, origin });
    records.end(id);
    records.settle(id, {});
  }
  playOut("daily", { kind: "daily", date: "2027-03-10" });
  for (let run = 0; run <= MAX_RECORDS.settled; run++) playOut(`run ${run}`);
  assert.ok(records.get("daily"));
  time += 24 * 3600_000;
  playOut("tomorrow's");
  assert.equal(records.get("daily"), undefined);
});

test("a run that was left before its first move is not offered as waiting", () => {
  const { records } = openTab(new MemoryStorage());
  const session = new Session(createSetup(currentRules("hand"), 1), edition);
  for (const origin of [{ kind: "daily", date: "2027-03-10" }, { kind: "device" }]) {
    const run = { id: origin.kind, origin, name: "", preferredDifficulty: "normal" };
    records.start(run, summarise(session, GAMES.hand));
  }
  assert.deepEqual(records.waiting.map(({ id }) => id), ["daily"]);
});
