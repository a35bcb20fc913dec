import assert from "node:assert/strict";
import {
  advance,
  assertAccessible,
  itemsOf,
  PHONE,
  press,
  siteTest,
  valueOf,
  visit,
} from "../../../../scripts/test/page.ts";
import { createFalldownPlayer } from "../../../players/falldown/player.ts";
import { MODELS, playOut } from "../../../players/models.ts";
import { FALLDOWN, SPELLDOWN } from "../../../rules/falldown/rules.ts";
import { createRandom } from "../../../rules/random.ts";
import { TICKS_PER_SECOND } from "../../../rules/rules.ts";
import { startSession } from "../../../rules/testing.ts";

/** Software rendering is slow, and most of these tests need no large picture. */
const SMALL = { viewport: { width: 640, height: 400 } };
const SEED = 3;

/** A run that a model plays until `isEnough`, and then leaves to end. */
function plan(rules, isEnough) {
  const session = startSession(rules, SEED);
  const model = createFalldownPlayer(MODELS.casual, createRandom(1));
  while (!isEnough(session)) playOut(session, model, 1);
  session.act("release");
  return playOut(session, () => []);
}

const toLevel2 = ({ state }) => state.level === 2;
const toFirstBank = ({ recording }) => recording.moves.at(-1)?.action === "bank";

/** Makes each of the plan's moves at its tick. The page must come to the same end. */
async function follow(page, { recording, state }, makeMove) {
  let now = 0;
  async function advanceTo(tick) {
    const then = (tick + 0.5) * 1000 / TICKS_PER_SECOND;
    await advance(page, then - now, 240);
    now = then;
  }
  for (const { tick, action } of recording.moves) {
    await advanceTo(tick);
    await makeMove(action);
  }
  await advanceTo(recording.ticks - 1);
  assert.equal(await valueOf(page, "Lives"), "0");
  await advanceTo(recording.ticks);
  await page.getByRole("heading", { name: "Game Over" }).waitFor();
  assert.equal(await valueOf(page, "Score"), String(state.score));
  assert.equal(await valueOf(page, "Level"), String(state.level));
  const words = await itemsOf(page, "Words formed");
  assert.deepEqual(
    words.map((chip) => chip.match(/[a-z]+/i)[0].toLowerCase()).sort(),
    state.words.map(({ word }) => word).sort(),
  );
}

function byKeys({ keyboard }, keys) {
  let held;
  return async (action) => {
    if (action === "bank") return keyboard.press(keys.bank);
    if (held) await keyboard.up(held);
    held = keys[action];
    if (held) await keyboard.down(held);
  };
}

/** The way that the game is being steered, as the pads on the page show it. */
async function steering(page) {
  const classes = await page.evaluate(`document.querySelector(".falldown-pad.held")?.className`);
  return classes?.match(/left|right/)[0] ?? "none";
}

async function assertPaused(page) {
  await page.getByRole("heading", { name: "Paused" }).waitFor();
}

siteTest("both variants are played to game over by keys, each onto its own board", async (site) => {
  const page = await site.open(`/?game=falldown&seed=${SEED}&edition=2`, SMALL);
  await assertAccessible(page);
  const arrows = byKeys(page, { left: "ArrowLeft", right: "ArrowRight" });
  await follow(page, plan(FALLDOWN, toLevel2), arrows);
  assert.equal(await page.locator("tbody tr").count(), 1);

  await visit(page, `/?game=spelldown&seed=${SEED}&edition=2`);
  const letters = byKeys(page, { left: "KeyA", right: "KeyD", bank: "Space" });
  await follow(page, plan(SPELLDOWN, toFirstBank), letters);
  assert.equal(await page.locator("tbody tr").count(), 1);
  await assertAccessible(page);
  await press(page, "Restart");
  await page.getByLabel("Lives").waitFor();
  assert.deepEqual([await valueOf(page, "Score"), await valueOf(page, "Lives")], ["0", "3"]);
});

siteTest("keys steer by position, the later one wins, and none sticks", async (site) => {
  const page = await (await site.device(SMALL)).newPage();
  await page.addInitScript(
    `navigator.keyboard.getLayoutMap = async () => new Map([["KeyA", "q"]])`,
  );
  await visit(page, `/?game=falldown&seed=${SEED}&edition=2`);
  const { keyboard } = page;
  const after = async (...steps) => {
    for (const step of steps) await keyboard[step[0] === "+" ? "down" : "up"](step.slice(1));
    return steering(page);
  };
  assert.equal(await after("+ArrowLeft", "+ArrowRight"), "right");
  assert.equal(await after("+ArrowLeft"), "right", "a key's repeat is not a new press");
  assert.equal(await after("-ArrowRight"), "left");
  assert.equal(await after("+KeyA", "-ArrowLeft"), "left");
  assert.equal(await after("-KeyA"), "none");
  assert.equal(await after("+Control", "+KeyD"), "none");
  assert.equal(await after("-KeyD", "-Control", "+Shift", "+KeyD"), "right");
  assert.equal(await after("-Shift", "+Meta", "-Meta"), "none", "macOS loses releases under ⌘");
  await after("-KeyD");

  const devTools = await page.context().newCDPSession(page);
  for (const [key, code, expected] of [["q", "KeyA", "left"], ["a", "KeyQ", "none"]]) {
    await devTools.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
    assert.equal(await steering(page), expected, `AZERTY's ${key}`);
    await devTools.send("Input.dispatchKeyEvent", { type: "keyUp", key, code });
  }

  // The key is let go in another window, so the page never hears of it.
  await after("+ArrowLeft");
  await page.evaluate(`dispatchEvent(new Event("blur"))`);
  await assertPaused(page);
  await press(page, "Options");
  await press(page, "Left Q");
  await keyboard.press("KeyJ");
  await keyboard.press("Escape");
  await press(page, "Continue");
  assert.equal(await steering(page), "none");
  assert.equal(await after("+KeyA"), "none");
  assert.equal(await after("+KeyJ"), "left");
  assert.equal(await after("-KeyJ", "+ArrowRight"), "right");
});

siteTest("a phone plays by touch alone", async (site) => {
  const page = await site.open(`/?game=spelldown&seed=${SEED}&edition=2`, PHONE);
  const devTools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const tap = (name) => page.getByRole("button", { name, exact: true }).tap();
  const thumbs = { left: { id: 1, x: 60, y: 700 }, right: { id: 2, x: 330, y: 300 } };

  await touch("touchStart", thumbs.left);
  await touch("touchStart", thumbs.left, thumbs.right);
  assert.equal(await steering(page), "right");
  await touch("touchEnd", thumbs.right);
  assert.equal(await steering(page), "left");
  await touch("touchMove", { ...thumbs.left, x: 300 });
  await page.locator(".falldown-pad.right.held").waitFor();
  await touch("touchCancel");
  assert.equal(await steering(page), "none");
  await assertAccessible(page);
  await tap("Pause");
  await tap("Continue");

  let isDown = false;
  await follow(page, plan(SPELLDOWN, toFirstBank), async (action) => {
    if (action === "bank") return page.getByRole("button", { name: /^Bank \d+/ }).tap();
    if (isDown) await touch("touchEnd");
    isDown = action in thumbs;
    if (isDown) await touch("touchStart", thumbs[action]);
  });
  assert.equal(await page.evaluate("visualViewport.scale + getSelection().toString()"), "1");
});

siteTest("a gamepad steers, banks, pauses and plays again", async (site) => {
  const page = await site.open(`/?game=spelldown&seed=${SEED}&edition=2`, SMALL);
  const BUTTONS = { bank: 0, start: 9, down: 13, left: 14, right: 15 };
  async function hold(name, lean = 0, mapping = "standard") {
    const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: i === BUTTONS[name] }));
    const pads = JSON.stringify([null, { buttons, axes: [lean, 0], mapping }]);
    await page.evaluate(`void (navigator.getGamepads = () => ${pads})`);
    await advance(page, 0);
  }
  const focused = () => page.evaluate("document.activeElement.textContent.trim()");
  const push = (name) => hold(name).then(() => hold());

  for (const [lean, expected] of [[-0.9, "left"], [0.9, "right"], [0.2, "none"]]) {
    await hold(undefined, lean);
    assert.equal(await steering(page), expected);
  }
  await hold("left", 0, "");
  assert.equal(await steering(page), "none", "another mapping's button 14 could be anything");
  await hold("left", 0.9, "");
  assert.equal(await steering(page), "right");
  await push("start");
  await assertPaused(page);
  await push("down");
  assert.equal(await focused(), "Restart");
  await push("start");

  await follow(page, plan(SPELLDOWN, toFirstBank), hold);
  await push("start");
  assert.equal(await focused(), "Restart");
  await push("bank");
  await page.getByLabel("Lives").waitFor();
});
