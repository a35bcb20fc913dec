import assert from "node:assert/strict";
import { test } from "node:test";
import { MODELS, playOut } from "../../players/models.ts";
import { rainPlayer } from "../../players/rain/model_player.ts";
import { currentRules, findRules, GAME_IDS } from "../../rules/games.ts";
import { listSettings } from "../../rules/list_settings.ts";
import { replayInSteps } from "../../rules/playback.ts";
import { createRandom, nextBelow, pick } from "../../rules/random.ts";
import { DIFFICULTIES } from "../../rules/settings.ts";
import { edition, startSession } from "../../rules/testing.ts";
import { MAX_REPLAY_MS, Replayer } from "./replayer.ts";
import { Scheduler, SLICE_MS } from "./scheduler.ts";

/**
 * An edition that counts what it is asked and what it answers. Each is about 0.2 µs of a real
 * run's time, so this is a clock that the machine's load cannot move.
 */
function metered() {
  const meter = { count: 0, ms: () => meter.count / 5000 };
  const counting = (dictionary) =>
    new Proxy({}, {
      get: (_, name) =>
        typeof dictionary[name] !== "function" ? dictionary[name] : (...args) => {
          const answer = dictionary[name](...args);
          meter.count += 1 + (Array.isArray(answer) ? answer.length : 0);
          return name === "tier" ? counting(answer) : answer;
        },
    });
  return { meter, edition: { ...edition, words: counting(edition.words) } };
}

const listOf = (texts) =>
  listSettings({ name: "", language: "en", entries: texts.map((text) => ({ text })) });

/** A word that reads rude in every order, spelled wrong again and again. */
function jumbledRun(times) {
  const session = startSession(findRules("listen", 1), 1, listOf(["tit".repeat(13)]));
  const moves = Array(times).fill([0, "submit", "next"]).flat();
  return { ...session.recording, moves: moves.map((action) => ({ tick: 0, action })) };
}

function meteredReplayer() {
  const { meter, edition } = metered();
  return { meter, replayer: new Replayer(() => Promise.resolve(edition), new Scheduler(meter.ms)) };
}

test("a costly run lets other work in, is refused at its limit, and costs nothing again", async () => {
  const { meter, edition } = metered();
  // Fifteen times as slow, so that the limit comes soon.
  const clock = () => 15 * meter.ms();
  const replayer = new Replayer(() => Promise.resolve(edition), new Scheduler(clock));
  const recording = jumbledRun(6000);
  let [last, longest, isOver] = [0, 0, false];
  const refused = assert.rejects(replayer.judge(recording, "run"), { code: "too-large" })
    .finally(() => isOver = true);
  while (!isOver) {
    await new Promise(setImmediate);
    [last, longest] = [clock(), Math.max(longest, clock() - last)];
  }
  await refused;
  assert.ok(longest < 4 * SLICE_MS, `${longest} ms at a stretch`);
  assert.ok(clock() >= MAX_REPLAY_MS && clock() < 2 * MAX_REPLAY_MS, `${clock()} ms`);

  const before = meter.count;
  await assert.rejects(replayer.judge(recording, "run"), { code: "too-large" });
  assert.equal(meter.count, before);
});

test("a run is played once however often it is sent, and does not wait for costly ones", async () => {
  const { meter, replayer } = meteredReplayer();
  const order = [];
  const judge = (name, times) =>
    replayer.judge(jumbledRun(times), name).then(() => order.push(name));
  await Promise.all([judge("costly", 400), judge("plain", 1), judge("plain", 1)]);
  assert.deepEqual(order, ["plain", "plain", "costly"]);
  const before = meter.count;
  await judge("costly", 400);
  assert.equal(meter.count, before);
});

test("in a search for the worst list and moves, no step of any room's game is a long one", () => {
  const random = createRandom(23);
  const pieces = [..."aaeeiouknqrstvz", "tit", "ass", "qq", "er", "st", "kkk"];
  function oddWord(longest) {
    const few = Array.from({ length: 1 + nextBelow(random, 12) }, () => pick(random, pieces));
    const length = 2 + nextBelow(random, longest - 1);
    return Array.from({ length }, () => pick(random, few)).join("").slice(0, length);
  }
  function worstStep(rules, difficulty, texts) {
    const planFor = (minutes) => rules.inRoom({ minutes, listLength: texts.length });
    const plan = planFor(pick(random, [null, 2])) ?? planFor(2);
    const settings = { difficulty, ...listOf(texts), ...plan.settings };
    const session = startSession(rules, nextBelow(random, 1e6), settings);
    for (let tries = 0; tries < 60; tries++) {
      session.act(nextBelow(random, 2) ? pick(random, rules.commands) : nextBelow(random, 12));
      for (let ticks = nextBelow(random, 150); ticks > 0 && session.tick(); ticks--);
    }
    const { meter, edition } = metered();
    const steps = replayInSteps(session.recording, edition);
    let worst = 0;
    for (let isOver = false; !isOver; meter.count = 0) {
      isOver = steps.next().done;
      worst = Math.max(worst, meter.ms());
    }
    return worst;
  }

  for (const rules of GAME_IDS.map(currentRules).filter(({ takesOwnWords }) => takesOwnWords)) {
    const longest = rules.needsList ? 40 : 15;
    // Each list is the worst so far with a letter changed, or a new one.
    let worst = { ms: 0, difficulty: "hard", texts: ["vknaererqqst"] };
    for (let tries = 0; tries < (rules.game === "hand" ? 120 : 20); tries++) {
      const [first, ...others] = worst.texts;
      const changed = [...first].with(nextBelow(random, first.length), pick(random, pieces)[0]);
      const { difficulty, texts } = tries % 2 === 0
        ? { ...worst, texts: [changed.join(""), ...others] }
        : {
          difficulty: pick(random, DIFFICULTIES),
          texts: Array.from({ length: pick(random, [1, 1, 200]) }, () => oddWord(longest)),
        };
      const ms = worstStep(rules, difficulty, texts);
      if (ms > worst.ms) worst = { ms, difficulty, texts };
    }
    assert.ok(worst.ms > 0 && worst.ms < 50, `${rules.game}: ${worst.ms} ms for ${worst.texts}`);
  }
});

test("a run that is sent as it grows costs its new moves, and one that differs is played afresh", async () => {
  const { meter, replayer } = meteredReplayer();
  const [shorter, longer] = [jumbledRun(100), jumbledRun(101)];
  const early = await replayer.judge(shorter, "shorter", "Ann");
  const whole = meter.count;
  const grown = await replayer.judge(longer, "longer", "Ann");
  assert.ok(meter.count - whole < whole / 50);
  assert.deepEqual([early, grown], [await replayer.review(shorter), await replayer.review(longer)]);

  const hinted = { ...longer, moves: [{ tick: 0, action: "hint" }] };
  assert.deepEqual(await replayer.judge(hinted, "hinted", "Ann"), await replayer.review(hinted));
});

test("a room's players share one sky, and each is judged as if alone", async () => {
  const { meter, replayer } = meteredReplayer();
  const runOf = (luck) =>
    playOut(
      startSession(currentRules("rain"), 7),
      rainPlayer(MODELS.expert, createRandom(luck)),
      3000,
    ).recording;
  const [anns, bobs] = [runOf(1), runOf(2)];
  await replayer.judge(anns, "hers", "Ann");
  const first = meter.count;
  const verdict = await replayer.judge(bobs, "his", "Bob");
  assert.ok(meter.count - first < first / 5 && verdict.score > 0);
  assert.deepEqual(verdict, await replayer.review(bobs));
});
