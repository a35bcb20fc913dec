import assert from "node:assert/strict";
import {
  advance,
  assertAccessible,
  download,
  press,
  siteTest,
  typeWord,
  until,
  untilHeading,
  valueOf,
  visit,
} from "../../../../scripts/test/page.ts";
import { bestInSky } from "../../../../scripts/test/rain.ts";
import { parseChallenge } from "../../../formats/challenge.ts";
import { makeReplay, parseReplay } from "../../../formats/replay.ts";
import { Ghost } from "../../../players/ghost.ts";
import { MODELS } from "../../../players/models.ts";
import { modelRun } from "../../../players/testing.ts";
import { GAME_IDS } from "../../../rules/games.ts";
import { HAND } from "../../../rules/hand/rules.ts";
import { Playback, replay } from "../../../rules/playback.ts";
import { edition, startSession } from "../../../rules/testing.ts";

const pathTo = ({ recording }) => `/#challenge=${makeReplay(recording)}`;
/** Software rendering is slow, and a small window is less to draw. */
const SMALL = { viewport: { width: 480, height: 640 } };

/** The score that a game shows in play. */
function shownScore({ state, outcome }) {
  const words = (state.round ?? state.attempt)?.words;
  return String(words ? words.reduce((sum, { points }) => sum + points, 0) : outcome.score);
}

async function watch(page, { recording }) {
  const slider = page.getByRole("slider", { name: "Position" });
  const tenths = async () => Number(await slider.inputValue());
  async function tenthsIn(ms) {
    const before = await tenths();
    await advance(page, ms);
    return await tenths() - before;
  }
  const assertNear = (found, wanted) => assert.ok(Math.abs(found - wanted) <= 1, `${found} tenths`);

  await press(page, "Watch");
  await slider.waitFor();
  assertNear(await tenthsIn(1000), 10);
  await page.getByLabel("Speed").selectOption("8×");
  assertNear(await tenthsIn(200), 16);
  await page.getByLabel("Speed").selectOption("¼×");
  assertNear(await tenthsIn(1200), 3);
  await press(page, "Pause");
  assert.equal(await tenthsIn(500), 0);

  // Forwards and then back, to just after a moment that scored.
  const playback = new Playback(recording, edition);
  while (shownScore(playback.session) === "0") playback.advanceTo(playback.session.ticks + 6);
  await slider.press("End");
  // A long wind takes several turns of the page.
  await until(
    page,
    `document.querySelector(".scrubber input").value === "${Math.ceil(recording.ticks / 6)}"`,
  );
  await slider.fill(String(playback.session.ticks / 6));
  assert.equal(await valueOf(page, "Score"), shownScore(playback.session));
  await assertAccessible(page);
  await slider.press("Home");
  assert.equal(await valueOf(page, "Score"), "0");
  await slider.press(" ");
  assertNear(await tenthsIn(800), 2);
  await page.keyboard.press("Escape");
}

async function savedRun(page) {
  const run = await page.evaluate("localStorage[`letter-rain/run/${history.state.run}`]");
  return parseReplay(JSON.parse(run).data.replay);
}

async function raceAndReload(page, { recording }) {
  await press(page, "Play");
  await page.getByLabel("Ghost", { exact: true }).waitFor();
  await advance(page, 14_000, 250);
  if (["rain", "hand"].includes(recording.setup.rules.game)) {
    await typeWord(page, await bestInSky(page));
    assert.notEqual(await valueOf(page, "Score"), "0");
  }
  const shown = async () => [await valueOf(page, "Score"), await valueOf(page, "Ghost")];
  const before = await shown();
  assert.notEqual(before[1], "0");

  await visit(page);
  await untilHeading(page, "Paused");
  await advance(page, 3000, 250);
  assert.deepEqual(await shown(), before);
  const saved = await savedRun(page);
  assert.deepEqual(saved.setup, recording.setup);
  const ghost = new Ghost(replay(recording, edition), edition);
  ghost.keepUpWith(replay(saved, edition));
  assert.equal(before[1], String(ghost.score));
  await press(page, "Continue");
  await assertAccessible(page);
}

siteTest(
  "a challenge in any game can be watched, raced, and resumed after a reload",
  async (site) => {
    for (const game of GAME_IDS) {
      const run = modelRun(game, 3, { model: MODELS.expert, ticks: 3000 });
      const page = await site.open(pathTo(run), SMALL);
      assert.equal(await valueOf(page, "To beat"), String(run.outcome.score));
      await watch(page, run);
      await raceAndReload(page, run);
      await page.close();
    }
  },
);

siteTest("a challenge teaches a newcomer first", async (site) => {
  const run = modelRun("hand", 3, { settings: { hands: 1 } });
  const page = await site.open(pathTo(run), { ...SMALL, preferences: { taught: [] } });
  await press(page, "Play");
  await page.getByText("Spell CAT").waitFor();
  await press(page, "Skip");
  assert.equal(await valueOf(page, "Ghost"), String(run.outcome.score));
});

siteTest("a challenge ends with a verdict, and can be answered with another", async (site) => {
  const run = modelRun("hand", 3, {
    model: MODELS.child,
    settings: { letters: "waybill", hands: 1 },
  });
  const page = await site.open(pathTo(run), {
    ...SMALL,
    permissions: ["clipboard-read", "clipboard-write"],
    preferences: { family: true },
  });
  await assertAccessible(page);
  await page.keyboard.press("Enter");
  await page.getByLabel("Ghost", { exact: true }).waitFor();
  await page.keyboard.type("waybill\n");
  await press(page, "End");
  await page.getByText(`You win by ${155 - run.outcome.score} points!`).waitFor();
  await assertAccessible(page);

  await press(page, "Challenge a friend");
  await page.getByText("Copied.").waitFor();
  const link = await page.evaluate("navigator.clipboard.readText()");
  const answer = replay(parseChallenge(link), edition);
  assert.deepEqual([answer.outcome.score, answer.setup.settings.family], [155, true]);
  const file = await download(page, "Save replay");
  assert.deepEqual(file, { name: "hand-155.replay", text: `${link.split("=")[1]}\n` });

  await press(page, "Watch");
  await press(page, "Back");
  await press(page, "Restart");
  await page.getByRole("list", { name: "Letters" }).waitFor();
  assert.equal(await valueOf(page, "Ghost"), String(run.outcome.score));

  const rude = startSession(HAND, 1, { letters: "shit" });
  for (const letter of "shit") rude.act(rude.state.rack.find((tile) => tile.letter === letter).id);
  rude.act("submit");
  await page.goto(pathTo(rude));
  assert.equal(await valueOf(page, "To beat"), "78");
  assert.equal(await page.getByRole("button", { name: "Watch" }).count(), 0, "in family mode");

  const forged = { recording: { ...run.recording, moves: [{ tick: 0, action: 99 }] } };
  for (
    const [path, message] of [
      [link.slice(0, -10), "was cut short. Some chat apps"],
      [link.replace("run1-", "run2-"), "from a newer version"],
      [pathTo(forged), "breaks the rules"],
    ]
  ) {
    await page.goto(path);
    await page.getByRole("alert").filter({ hasText: message }).waitFor();
  }
  await assertAccessible(page);
});
