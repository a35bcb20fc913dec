/** The main flow of each game, in the few calls that the drivers of all three engines share. */
import assert from "node:assert/strict";
import { until } from "../../../scripts/test/page.ts";
import { openDictionary } from "../../../wasm/mod.ts";
import { makeListLink } from "../../formats/list_link.ts";
import { ENGLISH } from "../../rules/language.ts";
import { wordValue } from "../../rules/letters.ts";

const labelled = (label) => `document.querySelector('[aria-label="${label}"]')`;
const valueOf = (page, label) => page.evaluate(`${labelled(label)}?.textContent`);
const heading = (page) => page.evaluate(`document.querySelector("h1")?.textContent`);
const untilClosing = (page) => until(page, `document.querySelector(".panel.closing")`);
const advance = (page, ms) => page.evaluate(`advanceClock(${ms}, 200)`);

/** Clicks a button with the mouse, once its panel has come to rest and a click would reach it. */
async function press(page, name) {
  const reachable = `[...document.querySelectorAll("button:enabled")].flatMap((button) => {
    const box = button.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const isNamed = button.textContent.trim().startsWith("${name}");
    const isStill = !button.closest(".panel")?.getAnimations().length;
    return isNamed && isStill && button.contains(document.elementFromPoint(x, y)) ? [[x, y]] : [];
  })[0]`;
  await until(page, `globalThis.target = ${reachable}`);
  await page.mouse.click(...await page.evaluate("target"));
}

async function advanceUntilPanel(page) {
  for (let step = 0; step < 30 && !await heading(page); step++) await advance(page, 10_000);
}

async function tryBrowserKeys(page) {
  await page.evaluate(`globalThis.unanswered = [],
    addEventListener("keydown", (event) => event.defaultPrevented || unanswered.push(event.key))`);
  const address = await page.evaluate("location.href");
  for (const key of ["'", "/", "Backspace", " "]) await page.keyboard.press(key);
  // The find bar would take the focus.
  const seen = await page.evaluate(`[unanswered, document.hasFocus(), scrollY, location.href]`);
  assert.deepEqual(seen, [[], true, 0, address]);
}

async function typeWordFromSky(page) {
  const letters = await page.evaluate(
    `[...${labelled("Letters")}.children].map((item) => item.textContent[0]).join("")`,
  );
  const words = (await openDictionary()).wordsFrom(letters.toLowerCase());
  const word = words.find((word) => word.length === 4 && wordValue(word, ENGLISH) < 10);
  await page.keyboard.type(`${word}\n`);
  return word;
}

async function playRain(page, visit) {
  await visit("/?game=rain&seed=1&edition=2");
  await advance(page, 8000);
  await tryBrowserKeys(page);
  const word = await typeWordFromSky(page);
  assert.equal(await valueOf(page, "Score"), String(wordValue(word, ENGLISH)));
  await page.keyboard.press("Escape");
  await press(page, "Continue");
  await advanceUntilPanel(page);
  await press(page, "Continue");
  await untilClosing(page);
  assert.equal(await heading(page), "Game Over");
  assert.equal(await valueOf(page, "Score"), String(wordValue(word, ENGLISH)));
}

async function playHand(page, visit) {
  await visit("/?game=hand&letters=waybill");
  await tryBrowserKeys(page);
  await page.keyboard.type("waybill\n");
  await press(page, "End");
  await untilClosing(page);
  assert.equal(await valueOf(page, "Score"), "155");
}

async function playStorm(page, visit) {
  await visit("/?game=storm&seed=1&edition=2");
  await advance(page, 8000);
  await typeWordFromSky(page);
  const score = await valueOf(page, "Score");
  assert.ok(Number(score) > 0);
  await advanceUntilPanel(page);
  await press(page, "Continue");
  await untilClosing(page);
  assert.equal(await valueOf(page, "Score"), score);
}

async function playFalldown(page, visit, game) {
  await visit(`/?game=${game}&seed=1&edition=2`);
  await until(page, labelled("Lives"));
  await advance(page, 4000);
  await tryBrowserKeys(page);
  await page.keyboard.down("ArrowLeft");
  await until(page, `document.querySelector(".falldown-pad.left.held")`);
  await advance(page, 1000);
  await page.keyboard.up("ArrowLeft");
  await advanceUntilPanel(page);
  await untilClosing(page);
  assert.equal(await heading(page), "Game Over");
}

async function playListen(page, visit) {
  await visit(
    `/#list=${makeListLink({ name: "Pets", language: "en", entries: [{ text: "cat" }] })}`,
  );
  await press(page, "Practise");
  // With no voice, the word is shown and then covered.
  await press(page, "Cover it");
  await page.keyboard.type("cat\n");
  await press(page, "Finish");
  await until(page, labelled("Words of the list"));
}

export const FLOWS = {
  rain: playRain,
  storm: playStorm,
  hand: playHand,
  falldown: playFalldown,
  spelldown: playFalldown,
  listen: playListen,
};
