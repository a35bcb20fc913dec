/** A run on this device, interrupted at each step. features/boards has the ranked ones. */
import assert from "node:assert/strict";
import {
  advance,
  choose,
  chooseGame,
  dealtLetters,
  itemsOf,
  PHONE,
  press,
  pressOnTitle,
  siteTest,
  typeWord,
  untilHeading,
  valueOf,
  visit,
} from "../../../../scripts/test/page.ts";
import { makeReplay } from "../../../formats/replay.ts";
import { modelRun } from "../../../players/testing.ts";
import { HAND } from "../../../rules/hand/rules.ts";
import { Playback } from "../../../rules/playback.ts";
import { edition, startSession } from "../../../rules/testing.ts";
import { openSaved } from "../../features/replays/testing.ts";
import { boardOn, finishHand, sees } from "../../features/testing.ts";

const WAYBILL = "/?game=hand&letters=waybill";
const focused = (page) => page.evaluate("document.activeElement.className");

/** Makes WAY, for 27 points. */
async function makeWay(page) {
  await dealtLetters(page);
  await typeWord(page, "way");
}

async function boardOf(page, game, board) {
  await pressOnTitle(page, "Leaderboards");
  await choose(page, game);
  await choose(page, board);
  const rows = await boardOn(page);
  await page.keyboard.press("Escape");
  return rows;
}

async function pauseAnd(page, button) {
  await page.keyboard.press("Escape");
  await press(page, button);
}

/** A model player's run, up to the first moment at which `isThere`. */
function runUntil(game, settings, isThere) {
  const playback = new Playback(modelRun(game, 3, { settings }).recording, edition);
  const { session, recording } = playback;
  while (!isThere(session.state) && session.pace !== "over") playback.advanceTo(session.ticks + 1);
  const moves = recording.moves.filter(({ tick }) => tick < session.ticks);
  return { recording: { ...session.recording, moves }, score: String(session.outcome.score) };
}

siteTest(
  "the closing screen outlasts a reload and a crash, and a typed name is used",
  async (site) => {
    const page = await site.open(WAYBILL, { preferences: { name: "Ada" } });
    await makeWay(page);
    await finishHand(page, "End");
    await visit(page);
    await untilHeading(page, "1 hand played");
    await sees(page, "Hand · Normal, Custom");

    const tab = await page.context().newPage();
    await page.close();
    await visit(tab, "/");
    assert.equal(await valueOf(tab, "Score"), "27");
    await tab.locator("input:focus").waitFor();
    await tab.keyboard.type("Bo");
    await press(tab, "Restart");
    await makeWay(tab);

    // Restart records the points that were on the board.
    await typeWord(tab, "ill");
    await pauseAnd(tab, "Restart");
    await sees(tab, "Your score of 36 is saved");
    await dealtLetters(tab);
    await pauseAnd(tab, "Quit");
    assert.equal(await tab.getByText(/games? waiting/).count(), 0);
    assert.deepEqual(await boardOf(tab, "Hand", "Normal, Custom"), [
      ["1", "Bo", "way", "36"],
      ["2", "Bo", "way", "27"],
    ]);

    await pressOnTitle(tab, "Leaderboards");
    await choose(tab, "Hand");
    await choose(tab, "Normal, Custom");
    await tab.getByRole("button", { name: "Rename Bo" }).last().click();
    await tab.keyboard.type("Cy");
    await tab.keyboard.press("Enter");
    assert.deepEqual((await boardOn(tab)).map(([, name]) => name), ["Bo", "Cy"]);
    assert.equal(await tab.locator(":focus").getAttribute("aria-label"), "Rename Cy");
  },
);

siteTest("a run that is decided is recorded, however the player leaves it", async (site) => {
  const cases = [
    ["Falldown", runUntil("falldown", { difficulty: "hard" }, ({ phase }) => phase === "ending")],
    [
      "Rain",
      runUntil("rain", { difficulty: "hard", calm: false }, (state) => {
        const points = state.round.words.reduce((sum, { points }) => sum + points, 0);
        return state.phase === "scoreboard" && points < state.round.plan.target;
      }),
    ],
  ];
  for (const [game, { recording, score }] of cases) {
    const page = await openSaved(site, recording);
    await press(page, "Continue");
    await pauseAnd(page, "Quit");
    assert.deepEqual((await boardOf(page, game, "Hard")).map((row) => row.at(-1)), [score]);
    assert.equal(await page.getByText(/games? waiting/).count(), 0);
    await page.close();
  }
});

siteTest("a link, or a second tab, loses no run and doubles none", async (site) => {
  const page = await site.open(WAYBILL);
  await makeWay(page);
  await visit(page, "/?daily=rain");
  await visit(page);
  await untilHeading(page, "Today");
  await visit(page, "/?game=hand&letters=quail");
  await dealtLetters(page);
  await typeWord(page, "ail");
  await pauseAnd(page, "Quit");
  await sees(page, "2 games waiting");
  await press(page, "Play");
  await untilHeading(page, "Games waiting");
  await page.getByRole("button", { name: "Continue" }).last().click();
  await untilHeading(page, "Paused");
  assert.equal(await valueOf(page, "Score"), "27");

  const tab = await page.context().newPage();
  await visit(tab, "/");
  await untilHeading(page, "This game is in another tab");
  await press(tab, "Continue");
  await typeWord(tab, "ill");
  await press(page, "Bring it here");
  await untilHeading(tab, "This game is in another tab");
  await press(page, "Stop and score");
  await untilHeading(page, "Game stopped");
  await press(tab, "Main menu");
  assert.deepEqual(await boardOf(tab, "Hand", "Normal, Custom"), [["1", "Player", "way", "36"]]);
});

siteTest(
  "every scored word is in the word book at once, and unlike runs stay apart",
  async (site) => {
    const page = await site.open(WAYBILL);
    await makeWay(page);
    await finishHand(page, "Replay this hand");
    await typeWord(page, "bill");
    const tab = await page.context().newPage();
    await visit(tab, "/?daily=hand");
    await tab.keyboard.press("Escape");
    await press(tab, "Word book");
    await sees(tab, "2 words found");
    assert.deepEqual(await itemsOf(tab, "Words found"), ["way 27", "bill 24"]);
    await tab.close();

    await finishHand(page, "End");
    for (const difficulty of ["easy", "hard"]) {
      await visit(page, `/?game=rain&calm=1&difficulty=${difficulty}`);
      await dealtLetters(page);
      await page.keyboard.press(" ");
      await pauseAnd(page, "Stop and score");
      assert.equal((await boardOn(page)).length, 1);
    }
    await press(page, "Main menu");
    await press(page, "Word book");
    await choose(page, "Scores");
    assert.deepEqual(await page.getByRole("option").allTextContents(), [
      "Hand, Normal, Custom",
      "Rain, Easy, Calm",
      "Rain, Hard, Calm",
    ]);
  },
);

siteTest("Restart takes a difficulty chosen in the pause, and no other", async (site) => {
  const page = await site.open("/?game=hand&difficulty=easy");
  const restart = async (size) => {
    await press(page, "Restart");
    await page.getByRole("heading", { name: "Paused" }).waitFor({ state: "detached" });
    assert.equal((await dealtLetters(page)).length, size);
  };
  await dealtLetters(page);
  await page.keyboard.press("Escape");
  await restart(5);
  await pauseAnd(page, "Options");
  await choose(page, "Hard");
  await page.keyboard.press("Escape");
  assert.equal(await page.locator(":focus").textContent(), "Options");
  await restart(10);
  assert.equal(await page.locator(".hud-difficulty").textContent(), "Hard");
});

siteTest("play keys that run on into a panel do nothing there", async (site) => {
  const page = await site.open(WAYBILL, { preferences: { name: "Ada" } });
  await makeWay(page);
  await page.keyboard.press(".");
  // The page taps for longer than the panel waits, and no load on the machine can open a gap.
  await page.evaluate(`(async () => {
    for (let tap = 0; tap < 12; tap++) {
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "a", bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve, 80));
    }
    self.focusAfterTaps = document.activeElement.tagName;
  })()`);
  assert.equal(await page.evaluate("focusAfterTaps"), "SECTION");

  await page.getByRole("button", { name: "End", exact: true }).focus();
  await page.keyboard.down("Enter");
  await page.locator("input:focus").waitFor();
  await page.keyboard.down("Enter");
  assert.equal(await page.getByText("Saved.").count(), 0);
  await page.keyboard.up("Enter");
  await page.keyboard.press("Enter");
  await sees(page, "Saved.");
});

siteTest("after a dialog, or Mute by keyboard, the keys are the game's again", async (site) => {
  const page = await site.open("/?game=spelldown");
  await page.getByLabel("Lives").waitFor();
  await pauseAnd(page, "Continue");
  await page.locator(".hud:focus").waitFor();
  await page.getByLabel("Mute").press("Enter");
  assert.match(await focused(page), /^hud/);
  await page.keyboard.press(" ");
  assert.equal(await page.getByLabel("Mute").getAttribute("aria-pressed"), "false");
});

siteTest("an error that nothing caught shows a way on, and the run is kept", async (site) => {
  const page = await site.open(WAYBILL);
  await makeWay(page);
  // One fault in a screen's drawing, and one in a scene's.
  const faults = [
    `String.prototype.toUpperCase = () => { throw new Error("screen fault") }`,
    `Element.prototype.getBoundingClientRect = () => { throw new Error("scene fault") }`,
  ];
  for (const fault of faults) {
    await page.evaluate(`{
      const [upper, box] = [String.prototype.toUpperCase, Element.prototype.getBoundingClientRect];
      addEventListener("error", () => {
        String.prototype.toUpperCase = upper;
        Element.prototype.getBoundingClientRect = box;
      });
      ${fault};
      dispatchEvent(new KeyboardEvent("keydown", { key: "i" }));
    }`);
    await advance(page, 100);
    await untilHeading(page, "Something went wrong");
    await press(page, "Try again");
    await press(page, "Continue");
    assert.equal(await valueOf(page, "Score"), "27");
  }
  assert.deepEqual(
    site.problems.splice(0).filter((text) => !/(screen|scene) fault/.test(text)),
    [],
  );
});

siteTest("the name box is in sight on a sideways phone with larger text", async (site) => {
  const viewport = { width: 568, height: 320 };
  const page = await site.open(WAYBILL, { ...PHONE, viewport, preferences: { largeText: true } });
  await makeWay(page);
  await finishHand(page, "End");
  const [box, body] = [page.getByLabel("Your name"), page.locator(".panel-body")];
  const [{ y, height }, frame] = [await box.boundingBox(), await body.boundingBox()];
  assert.ok(y + height / 2 < frame.y + frame.height, `${y} in ${JSON.stringify(frame)}`);
});

siteTest(
  "wrong letters hold Play back, and a challenge hides names in family mode",
  async (site) => {
    const settings = { opponent: "friend", names: ["Rude", "Ruder"], hands: 1 };
    const session = startSession(HAND, 1, settings);
    for (const action of ["ready", "finish", "ready", "finish", "end"]) session.act(action);
    const link = `/#challenge=${makeReplay(session.recording)}`;
    const page = await site.open(link, { preferences: { family: true } });
    await press(page, "Play");
    await untilHeading(page, "Player 1’s turn");
    await pauseAnd(page, "Quit");

    await chooseGame(page, "Hand");
    const play = page.getByRole("button", { name: "Play", exact: true });
    await page.getByLabel("Set the first hand").fill("ab3");
    assert.ok(await play.isDisabled());
    await page.getByLabel("Set the first hand").fill("cab");
    await play.click();
    assert.equal(await dealtLetters(page), "cab");
  },
);

siteTest("with reduced motion too, the closing screen takes no tap at first", async (site) => {
  const page = await site.open(WAYBILL, { reducedMotion: "reduce" });
  await makeWay(page);
  await pauseAnd(page, "Stop and score");
  const animation = await page.locator(".closing")
    .evaluate((panel) => getComputedStyle(panel).animationName);
  assert.equal(animation, "untouchable");
});
