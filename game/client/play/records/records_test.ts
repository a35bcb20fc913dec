/** Random lives of a device, checked against a model of what its player has done. */
import * as fc from "fast-check";
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { addDays } from "../../../formats/api/calendar.ts";
import { parseReplay } from "../../../formats/replay.ts";
import { DAILIES, dailyId } from "../../../formats/saves/dailies.ts";
import { PRACTICE } from "../../../formats/saves/practice.ts";
import { MAX_RECORDS } from "../../../formats/saves/runs.ts";
import { SCORES } from "../../../formats/saves/scores.ts";
import { NEW_WORDS, WORD_BOOK } from "../../../formats/saves/word_book.ts";
import { MODELS } from "../../../players/models.ts";
import { modelRun } from "../../../players/testing.ts";
import { GAME_IDS } from "../../../rules/games.ts";
import { replay } from "../../../rules/playback.ts";
import { Session } from "../../../rules/session.ts";
import { edition } from "../../../rules/testing.ts";
import { recordScores } from "../../features/boards/device_board.ts";
import { isOwed, scoreDelivery } from "../../features/boards/sending.ts";
import { recordDailies } from "../../features/daily/attempts.ts";
import { roomOrigin } from "../../features/rooms/sending.ts";
import { fileNewWords, recordWordBook } from "../../features/word_book/store.ts";
import { GAMES } from "../../games/table.ts";
import { Outbox } from "../../platform/network/outbox.ts";
import { Stored } from "../../platform/storage/stored.ts";
import { MemoryStorage } from "../../platform/testing.ts";
import { Run } from "../run.ts";
import { RecordStore } from "./record_store.ts";
import { Recorder, summarise } from "./recorder.ts";
import { Records } from "./records.ts";

/** A whole run of each game, which the test's player makes again move by move. */
const SCRIPTS = Object.fromEntries(GAME_IDS.map((game) => [
  game,
  modelRun(game, 3, { model: MODELS.casual, settings: { difficulty: "hard" } }).recording,
]));

class Device {
  storage = new MemoryStorage();
  date = "2027-01-30";
  network = "up";
  /** The server's entries by their claim, and how many answers reached the page. */
  entries = new Map();
  /** The model: for each run, what the player has done and who is playing it. */
  runs = new Map();
  words = new Set();
  tabs = [new Tab(this), new Tab(this)];

  read(format) {
    return new Stored(format, this.storage.open()).value;
  }

  post({ name, replay, ...claim }) {
    if (this.network === "down") return Promise.reject(new Error("offline"));
    const key = `${parseReplay(replay).setup.rules.game} ${claim.ticket ?? claim.daily}`;
    const entry = this.entries.get(key) ?? { name, replay, answers: 0 };
    this.entries.set(key, entry);
    assert.equal(replay, entry.replay);
    if (this.network === "answers lost") return Promise.reject(new Error("timed out"));
    entry.answers++;
    return Promise.resolve({ entry: { id: key }, places: { all: 1 } });
  }
}

class Tab {
  retries = [];

  constructor(device) {
    this.device = device;
    const disk = device.storage.open();
    const open = (format) => new Stored(format, disk);
    this.store = new RecordStore(disk);
    this.records = new Records(this.store);
    recordScores(this.records, open(SCORES));
    recordDailies(this.records, open(DAILIES));
    this.book = { wordBook: open(WORD_BOOK), practice: open(PRACTICE), newWords: open(NEW_WORDS) };
    recordWordBook(this.records, this.book);
    this.outbox = new Outbox(() => new Promise((resolve) => this.retries.push(resolve)));
  }

  async send(id) {
    const record = this.records.latest(id);
    const server = { post: (submission) => this.device.post(submission), onAnswer() {} };
    if (isOwed(record)) await this.outbox.send(scoreDelivery(this.records, record, server));
  }

  async sendAll() {
    for (const retry of this.retries.splice(0)) retry();
    await setImmediate();
    for (const { id } of this.records.all.toReversed()) await this.send(id);
  }

  /** The model of the run on this tab's screen, if this tab is the one that may play it. */
  get model() {
    const model = this.device.runs.get(this.recorder?.id);
    return model?.player === this.recorder && !model?.isEnded ? model : undefined;
  }

  start(game, isDaily) {
    const { runs, date } = this.device;
    const id = isDaily ? dailyId({ game, date }) : `run ${runs.size}`;
    const origin = isDaily ? { kind: "daily", date } : { kind: "server", ticket: id, fetchedAt: 0 };
    const summary = summarise(new Session(SCRIPTS[game].setup, edition), GAMES[game]);
    const run = { id, origin, name: "", preferredDifficulty: "hard" };
    this.leave();
    assert.equal(this.records.start(run, summary), !runs.has(id), "a daily has one first attempt");
    if (!runs.has(id)) runs.set(id, { game, isDaily, date, moves: 0 });
    this.show(id);
  }

  show(id) {
    this.leave();
    const model = this.device.runs.get(id);
    const session = replay(parseReplay(this.records.latest(id).replay), edition);
    assert.ok(session.moves.length >= model.moves, "no move is lost");
    this.clock = 0;
    const run = new Run(session, { now: () => this.clock });
    model.player = this.recorder = new Recorder(this.records, id, run, GAMES[model.game]);
  }

  /** Plays on for `share` of the script. A tab that has lost its run plays on regardless. */
  play(share) {
    if (!this.recorder || this.recorder.hasEnded.value) return;
    const { model, recorder: { run, run: { session } } } = this;
    const { moves } = SCRIPTS[session.setup.rules.game];
    const from = session.moves.length;
    for (const { tick, action } of moves.slice(from, from + Math.ceil(share * moves.length))) {
      while (session.ticks < tick) session.tick();
      assert.ok(run.act(action));
    }
    while (session.moves.length === moves.length && session.pace !== "over") {
      this.clock += 250;
      run.catchUp();
    }
    // A word that was dictated is not a find.
    const found = session.setup.rules.needsList ? [] : session.outcome.words;
    for (const { word } of found) this.device.words.add(word);
    if (model) model.moves = session.moves.length;
    this.noteEnd(model);
  }

  noteEnd(model, isStopped = false) {
    const { pace, outcome } = this.recorder.run.session;
    if (!model || (pace !== "over" && !isStopped)) return;
    const isRanked = pace === "over" && outcome.rankable;
    Object.assign(model, { isEnded: true, score: outcome.score, isRanked });
  }

  quit() {
    const { model, recorder } = this;
    recorder?.putAside();
    if (model) this.noteEnd(model);
    if (model && !model.isEnded && !model.isDaily && recorder.run.session.outcome.score === 0) {
      model.isDropped = true;
    }
    this.leave();
  }

  finish() {
    const { model } = this;
    this.recorder?.finish();
    if (model) this.noteEnd(model, true);
  }

  leave() {
    const { model } = this;
    this.recorder?.stop();
    if (model) this.noteEnd(model);
    this.recorder = undefined;
  }
}

const index = fc.nat(20);
const STEP = fc.oneof(
  fc.tuple(fc.constant("start"), fc.constantFrom(...GAME_IDS), fc.boolean()),
  { weight: 3, arbitrary: fc.tuple(fc.constant("play"), fc.constantFrom(0.1, 0.4, 0.99, 1)) },
  fc.tuple(fc.constantFrom("resume", "name"), index),
  fc.tuple(fc.constantFrom("quit", "back", "finish", "reload", "crash", "midnight", "send")),
  fc.tuple(fc.constant("network"), fc.constantFrom("up", "down", "answers lost")),
);

async function take(device, at, [step, ...values]) {
  const tab = device.tabs[at];
  tab.store.latestAll();
  const pick = (stage) => {
    const found = tab.records.all.filter((record) => record.stage === stage);
    return found[values[0] % found.length]?.id;
  };
  if (step === "start") tab.start(...values);
  else if (step === "play") tab.play(...values);
  else if (step === "quit") tab.quit();
  else if (step === "back") tab.leave();
  else if (step === "finish") tab.finish();
  else if (step === "midnight") device.date = addDays(device.date, 1);
  else if (step === "network") [device.network] = values;
  else if (step === "send") await tab.sendAll();
  else if (step === "resume" && pick("playing")) tab.show(pick("playing"));
  else if (step === "name" && pick("ended")) await name(tab, pick("ended"));
  else if (step === "reload" || step === "crash") {
    if (step === "reload") tab.recorder?.save();
    device.tabs[at] = new Tab(device);
    const id = tab.recorder?.id;
    if (device.tabs[at].records.latest(id)) device.tabs[at].show(id);
  }
}

async function name(tab, id) {
  tab.records.name(id, `Name of ${id}`);
  await tab.send(id);
}

test("whatever comes between, each ended run is recorded once and sent once", async () => {
  const seen = { ended: 0, sent: 0 };
  const steps = fc.array(fc.tuple(fc.nat(1), STEP), { minLength: 15, maxLength: 30 });
  const property = fc.asyncProperty(steps, async (steps) => {
    const device = new Device();
    for (const [at, step] of steps) await take(device, at, step);

    // The next day, online, the player finishes and names whatever is left.
    device.network = "up";
    const tab = new Tab(device);
    for (const { id } of tab.records.waiting) {
      tab.show(id);
      tab.play(1);
    }
    for (const { id, stage } of tab.records.all) if (stage === "ended") await name(tab, id);
    for (const other of [tab, ...device.tabs]) await other.sendAll();

    const played = [...device.runs].filter(([, run]) =>
      !run.isDropped && (run.moves || run.isEnded)
    );
    assert.deepEqual(played.filter(([, run]) => !run.isEnded), []);
    const expected = played.map(([id, { score }]) => `${id}: ${score}`).sort();
    const listed = (items) => items.map(({ id, score }) => `${id}: ${score}`).sort();
    assert.deepEqual(listed(device.read(SCORES)), expected);
    assert.deepEqual(listed(device.read(WORD_BOOK).runs), expected);
    assert.ok(device.read(SCORES).every(({ id, name }) => name === `Name of ${id}`));
    assert.deepEqual(
      device.read(DAILIES).map(({ game, date }) => dailyId({ game, date })).sort(),
      played.filter(([, run]) => run.isDaily).map(([id]) => id).sort(),
    );
    assert.deepEqual(
      [...device.entries.values()].map(({ name, answers }) => `${name}: ${answers}`).sort(),
      played.filter(([, run]) => run.isRanked).map(([id]) => `Name of ${id}: 1`).sort(),
    );
    fileNewWords(tab.book);
    const found = device.read(WORD_BOOK).found.map(({ word }) => word);
    assert.deepEqual([...device.words].filter((word) => !found.includes(word)), []);
    seen.ended += played.length;
    seen.sent += device.entries.size;
  });
  await fc.assert(property, { seed: 12, numRuns: 40 });
  assert.ok(seen.sent > 60 && seen.ended > seen.sent, JSON.stringify(seen));
});

test("a pupil's run on a shared device leaves nothing for the next one", () => {
  function leftBy(pin) {
    const device = new Device();
    const [tab] = device.tabs;
    const origin = roomOrigin({ code: "BF4JPH", token: "secret", pin }, { round: 1 });
    const summary = summarise(new Session(SCRIPTS.hand.setup, edition), GAMES.hand);
    tab.records.start({ id: "try", origin, name: "Ada", preferredDifficulty: "hard" }, summary);
    device.runs.set("try", { game: "hand", moves: 0 });
    const heard = [];
    tab.records.listen((event) => heard.push(event));
    tab.show("try");
    tab.play(0.4);
    const { waiting } = tab.records;
    tab.play(1);
    assert.equal(tab.records.latest("try").stage, "ended");
    const { found, runs } = device.read(WORD_BOOK);
    const left = { waiting, heard, found, runs, scores: device.read(SCORES) };
    return Object.keys(left).filter((key) => left[key].length > 0);
  }
  assert.deepEqual(leftBy("1234"), []);
  assert.deepEqual(leftBy(null), ["waiting", "heard", "found", "runs"]);
});

test("a run of a kind that a later release made is kept whole", () => {
  const [tab] = new Device().tabs;
  const origin = { kind: "league", season: 3 };
  const summary = summarise(new Session(SCRIPTS.hand.setup, edition), GAMES.hand);
  const run = { name: "", preferredDifficulty: "hard" };
  tab.records.start({ ...run, id: "later", origin }, summary);
  tab.records.end("later");
  for (let id = 0; id < 2 * MAX_RECORDS.settled; id++) {
    tab.records.start({ ...run, id: `${id}`, origin: { kind: "device" } }, summary);
    tab.records.end(`${id}`);
  }
  assert.deepEqual(new Tab(tab.device).records.latest("later").origin, origin);
});
