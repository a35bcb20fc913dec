import assert from "node:assert/strict";
import { advance, chooseGame, press, siteTest, valueOf } from "../../../../scripts/test/page.ts";
import { FALLDOWN, SPELLDOWN } from "../../../rules/falldown/rules.ts";
import { nextRowOf, steer } from "../../../rules/falldown/state.ts";
import { createSetup, Session } from "../../../rules/session.ts";
import { edition } from "../../../rules/testing.ts";
import { lessonRules } from "./view.tsx";

const KEYS = { left: "ArrowLeft", right: "ArrowRight" };

/** Opens a lesson, and a twin of it here that says where the ball is. */
async function openLesson(site, name, rules) {
  const page = await site.open("/", {
    preferences: { taught: [] },
    viewport: { width: 480, height: 640 },
  });
  await page.keyboard.press("Escape");
  await chooseGame(page, name);
  await press(page, "Play");
  const advice = page.locator(".lesson-advice");
  await advice.waitFor();
  const settings = { difficulty: "easy", family: true };
  const twin = new Session(createSetup(lessonRules(rules), 0, settings), edition);
  async function pass(isDone) {
    const from = twin.ticks;
    while (!isDone(twin.ticks - from)) twin.tick();
    await advance(page, (twin.ticks - from) * 1000 / 60 + 0.01, 200);
  }
  async function dropInto(gap) {
    const { state, state: { nextRow } } = twin;
    const command = steer(Math.sign(gap.x + 1 - state.ball.x));
    await page.keyboard.down(KEYS[command]);
    twin.act(command);
    await pass(() => state.ball.x === gap.x + 1 || state.nextRow > nextRow);
    await page.keyboard.up(KEYS[command]);
    twin.act("release");
    await pass(() => state.nextRow > nextRow && state.ball.resting);
  }
  // Someone who only watches loses nothing.
  await pass((ticks) => ticks === 30 * 60);
  assert.equal(twin.state.lives, 3);
  assert.equal(await page.locator(".falldown-legend").count(), 0, "a lesson has no items");
  return { page, twin, advice, dropInto };
}

siteTest("Falldown's lesson waits for two gaps, and Back leaves it for the title", async (site) => {
  const { page, twin, advice, dropInto } = await openLesson(site, "Falldown", FALLDOWN);
  for (const words of [/Roll into the gap/, /Now the next gap/]) {
    assert.match(await advice.textContent(), words);
    await dropInto(nextRowOf(twin.state).gaps[0]);
  }
  await page.getByLabel("Lives").waitFor();

  await press(page, "Pause");
  await press(page, "Quit");
  await chooseGame(page, "Spelldown");
  await press(page, "Play");
  await advice.waitFor();
  await page.evaluate("history.back()");
  await page.getByRole("navigation", { name: "Games" }).waitFor();
});

siteTest("Spelldown's lesson says to let go, and leads to a banked word", async (site) => {
  const { page, twin, advice, dropInto } = await openLesson(site, "Spelldown", SPELLDOWN);
  for (let rows = 0; !/is a word/.test(await advice.textContent()); rows++) {
    assert.ok(rows < 6, "the lesson is short");
    const text = await advice.textContent();
    assert.match(text, /let go/i);
    const letter = text.match(/(?:over|Now) ([A-Z])\b/)[1].toLowerCase();
    await dropInto(nextRowOf(twin.state).gaps.find((gap) => gap.letter === letter));
    assert.equal(await valueOf(page, "Word"), twin.state.word.toUpperCase());
  }
  await page.keyboard.press("Space");
  await page.getByLabel("Lives").waitFor();
});
