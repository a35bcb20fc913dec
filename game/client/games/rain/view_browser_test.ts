import assert from "node:assert/strict";
import {
  advance,
  assertAccessible,
  itemsOf,
  lettersOn,
  PHONE,
  press,
  resize,
  siteTest,
  typeWord,
  valueOf,
} from "../../../../scripts/test/page.ts";
import { bestInSky, endLevel, fillSky, meetTarget } from "../../../../scripts/test/rain.ts";
import { ENGLISH } from "../../../rules/language.ts";
import { wordValue } from "../../../rules/letters.ts";
import { RAIN } from "../../../rules/rain/rules.ts";
import { edition, startSession } from "../../../rules/testing.ts";
import { layOutSky } from "./layout.ts";

const focused = (page, name) => page.getByRole("button", { name }).and(page.locator(":focus"));

siteTest(
  "A newcomer is taught Rain, wins a level, loses one, and is on the board",
  async (site) => {
    const page = await site.open("/", { preferences: { taught: [] } });
    await page.keyboard.press("Escape");
    await focused(page, "Play").waitFor();
    await page.keyboard.press("Enter");
    await page.getByText("Spell CAT: type C").waitFor();
    await advance(page, 30_000, 250);
    await assertAccessible(page);
    await page.keyboard.type("a");
    await page.getByText("Press Backspace").waitFor();
    assert.equal(await page.getByText("Keep going").count(), 0);
    await page.keyboard.type("t");
    await page.getByText("That is a word").waitFor();
    await page.keyboard.press("Backspace");
    await page.keyboard.press("Backspace");
    await typeWord(page, "cat");
    await page.getByText("Well done").waitFor();
    await press(page, "Start");

    await page.getByText("Level 1 of 10").waitFor();
    assert.equal(await valueOf(page, "Time left"), "60");
    await fillSky(page);
    const word = await bestInSky(page);
    await page.keyboard.type(word);
    assert.equal(await valueOf(page, "Word"), word.toUpperCase());
    await page.getByText(`A word · ${wordValue(word, ENGLISH)} points`).waitFor();
    await assertAccessible(page);
    await page.keyboard.press("Enter");
    assert.deepEqual(await itemsOf(page, "Words formed"), [`${word} ${wordValue(word, ENGLISH)}`]);
    await meetTarget(page);
    const score = await valueOf(page, "Score");
    await endLevel(page);
    await page.getByRole("heading", { name: "Level 1 won" }).waitFor();
    await page.getByRole("img", { name: /[123] of 3 stars/ }).waitFor();
    await assertAccessible(page);
    await focused(page, "Next level").waitFor();
    await page.keyboard.press("Enter");

    await fillSky(page);
    assert.equal(await valueOf(page, "Target"), "20");
    await endLevel(page);
    await page.getByRole("heading", { name: "Level 2 lost" }).waitFor();
    await press(page, "Continue");
    await page.getByRole("heading", { name: "Game Over" }).waitFor();
    assert.equal(await valueOf(page, "Score"), score);
    await page.getByLabel("Your name").fill("<b>Al</b>");
    await page.keyboard.press("Enter");
    await page.getByRole("row", { name: "<b>Al</b>" }).getByText(score, { exact: true }).waitFor();
    await assertAccessible(page);

    await press(page, "Main menu");
    await press(page, "Play");
    await page.getByText("Level 1 of 10").waitFor();
  },
);

siteTest("Rain is played by touch alone, and turning the phone loses nothing", async (site) => {
  const page = await site.open("/?game=rain&seed=1&edition=2", PHONE);
  await fillSky(page);
  // The same run, to know where the tiles are drawn.
  const twin = startSession(RAIN, 1);
  while (twin.ticks < 9 * 60) twin.tick();
  const { round, falling, clock } = twin.state;
  async function tapTile(letter, miss = 0) {
    const box = await page.locator('[data-zone="sky"]').boundingBox();
    const [tile] = falling.splice(falling.findIndex((tile) => tile.letter === letter), 1);
    const { x, y } = layOutSky(box, round).spot(tile, clock);
    await page.touchscreen.tap(x + miss, y - miss);
    return tile;
  }
  const tap = (name) => page.getByRole("button", { name, exact: true }).tap();

  const word = await bestInSky(page);
  falling.unshift(await tapTile(word[0], 16));
  assert.equal(await valueOf(page, "Word"), word[0].toUpperCase());
  await tap("Undo");
  assert.equal(await valueOf(page, "Word"), "");
  await tapTile(word[0]);
  await tapTile(word[1]);
  assert.equal(await valueOf(page, "Word"), word.slice(0, 2).toUpperCase());
  assert.deepEqual(await page.evaluate("[visualViewport.scale, `${getSelection()}`]"), [1, ""]);

  const sky = await lettersOn(page);
  await resize(page, 844, 390);
  assert.equal(await lettersOn(page), sky);
  for (const letter of word.slice(2)) await tapTile(letter);
  await tap("Submit");
  assert.equal(await valueOf(page, "Score"), String(wordValue(word, ENGLISH)));
  const keyboardFields = page.locator('input:not([inputmode="none"]), textarea');
  assert.equal(await keyboardFields.count(), 0, "nothing calls up a keyboard");

  await tap("Pause");
  await tap("Continue");
  await endLevel(page);
});

siteTest("Calm is played to a victory by keyboard and the accessibility tree", async (site) => {
  const page = await site.open("/?game=rain&seed=3&edition=2&calm=1&difficulty=easy");
  const log = page.getByRole("log", { name: "Announcements" });
  const heard = (text) => log.getByText(text).waitFor();
  await page.getByLabel("Moves left").waitFor();
  await advance(page, 10_000, 250);
  assert.equal(await valueOf(page, "Moves left"), "29");
  await assertAccessible(page);

  await page.keyboard.press("?");
  await heard(/Letters, lowest first: .* 29 moves left/);
  const said = (await log.textContent()).match(/lowest first: ([^.]*)\./)[1];
  assert.equal(said.replace(/[^A-Z]/g, "").toLowerCase(), await lettersOn(page));
  await page.keyboard.type("q");
  await heard("No Q.");
  const word = edition.words.tier("children").longestFrom(await lettersOn(page));
  await typeWord(page, word);
  await heard(`${word}, ${wordValue(word, ENGLISH)} points.`);

  for (let level = 1; level <= 10; level++) {
    const target = Number(await valueOf(page, "Target"));
    while (Number(await valueOf(page, "Score")) < target) {
      await typeWord(page, await bestInSky(page));
      await page.keyboard.type("    ");
    }
    await page.keyboard.type(" ".repeat(Number(await valueOf(page, "Moves left"))));
    await page.getByRole("heading", { name: `Level ${level} won` }).waitFor();
    await page.getByRole("button", { name: /^(Next level|Continue)$/ }).press("Enter");
  }
  await page.getByRole("heading", { name: "Victory!" }).waitFor();
  await assertAccessible(page);
});
