import assert from "node:assert/strict";
import { test } from "node:test";
import { explain } from "../client/features/replays/challenge_screen.tsx";
import { MODELS, playOut } from "../players/models.ts";
import { modelRun } from "../players/testing.ts";
import { RAIN } from "../rules/rain/rules.ts";
import { startSession } from "../rules/testing.ts";
import { parseChallenge } from "./challenge.ts";
import { makeReplay } from "./replay.ts";

const PAGE = "https://letter-rain.some-organisation.example/#challenge=";
const linkOf = ({ recording }) => PAGE + makeReplay(recording);
const LEVEL_TICKS = 64 * 60;

/** Busier than any model: takes every tile of the sky, and submits them in threes. */
function takeEverything({ state, ticks }) {
  if (state.phase === "scoreboard") return ["continue"];
  if (ticks % 6 !== 0) return [];
  if (state.word.length === 3) return ["submit"];
  return state.falling.slice(-1).map(({ id }) => id);
}

test("a link to one level of Rain fits in 600 characters, and to ten in 6,000", () => {
  for (let seed = 1; seed <= 5; seed++) {
    const one = playOut(startSession(RAIN, seed, { family: true }), takeEverything, LEVEL_TICKS);
    assert.ok(one.moves.length > 140);
    assert.ok(linkOf(one).length <= 600, `one level: ${linkOf(one).length}`);

    const settings = { difficulty: "easy", family: true };
    const ten = modelRun("rain", seed, { model: MODELS.expert, settings });
    assert.equal(ten.state.finished.length, 10);
    assert.ok(linkOf(ten).length <= 6000, `ten levels: ${linkOf(ten).length}`);
  }
});

const run = modelRun("hand", 1);
const link = linkOf(run);

test("a run is found in a link, in a message around one, and in a file", () => {
  const file = `\ufeff${makeReplay(run.recording)}\r\n`;
  for (const text of [link, `Try this (${link}).\nGood luck!`, link.replace("#", "?x=1&"), file]) {
    assert.deepEqual(parseChallenge(text), run.recording);
  }
});

function messageFor(text) {
  try {
    parseChallenge(text);
  } catch (error) {
    return explain(error);
  }
}

test("a link cut anywhere in its run is said to be cut short", () => {
  for (let length = PAGE.length - 1; length < link.length; length++) {
    assert.match(messageFor(link.slice(0, length)), /^This replay was cut short\. .*chat apps/);
  }
});

test("a link from a newer version says so, and a damaged one says that", () => {
  assert.match(messageFor(link.replace("run1-", "run2-")), /newer version.*Reload/);
  assert.equal(messageFor(`${link.slice(0, -3)}!!!`), "This replay is damaged.");
});
