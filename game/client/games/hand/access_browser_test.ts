import assert from "node:assert/strict";
import {
  advance,
  assertAccessible,
  dealtLetters,
  PHONE,
  press,
  resize,
  siteTest,
  valueOf,
  visit,
} from "../../../../scripts/test/page.ts";
import { longestCommonWord, sees } from "./testing.ts";

const SIZES = [[320, 568], [568, 320], [844, 390], [390, 844], [768, 1024]];

/** The buttons that are off the screen, under another, or narrower than `least` pixels. */
function awkwardButtons(page, least) {
  return page.locator(".hand-table button:not(.read-out)").evaluateAll(
    (buttons, least) =>
      buttons.filter((button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        const isOnTop = (top) => button.contains(document.elementFromPoint(x + width / 2, top));
        return Math.min(width, height) < least || x < 0 || x + width > innerWidth ||
          !isOnTop(y + 2) || !isOnTop(y + height - 2);
      }).map((button) => button.textContent),
    least,
  );
}

siteTest("Hand is played by touch alone, and turning the phone loses nothing", async (site) => {
  const page = await site.open("/?game=hand&letters=waybill", PHONE);
  const tap = (name) => page.getByRole("button", { name, exact: true }).tap();
  async function tapTiles(letters) {
    for (const letter of letters) {
      const name = new RegExp(`^${letter}, `);
      await page.getByRole("button", { name, pressed: false }).first().tap();
    }
  }

  await tapTiles("WLAYB");
  await tap("Undo");
  // A tile goes back from the middle of the word when it is tapped there.
  const tray = await page.locator('[data-zone="word"]').boundingBox();
  await page.touchscreen.tap(tray.x + tray.width / 2 - 30, tray.y + tray.height / 2);
  assert.equal(await valueOf(page, "Word"), "WAY");

  for (const [width, height] of SIZES) {
    await resize(page, width, height);
    await advance(page, 100);
    assert.deepEqual(await awkwardButtons(page, 43.9), [], `${width}×${height}`);
    assert.deepEqual([await dealtLetters(page), await valueOf(page, "Word")], ["waybill", "WAY"]);
  }
  await page.setViewportSize(PHONE.viewport);
  await tap("Submit");
  await tap("Shuffle");
  await tapTiles("ILL");
  await assertAccessible(page);
  await tap("Finish");
  await tap("End");
  await sees(page, "1 hand played");
  assert.equal(await valueOf(page, "Score"), "36");

  // The largest hand, with its hardest letters, still fits and is still solved.
  await visit(page, "/?game=hand&letters=acdegilmnoprstu");
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    assert.deepEqual(
      await awkwardButtons(page, height < 390 ? 35.9 : 43.9),
      [],
      `${width}×${height}`,
    );
  }
  await tap("Finish");
  await sees(page, /0% of the best possible \d{3}/);
});

siteTest("a series is played by keyboard, from what a screen reader says", async (site) => {
  const page = await site.open("/?game=hand&difficulty=easy&seed=7&edition=2");
  const log = page.getByRole("log", { name: "Announcements" });
  async function hears(text) {
    await log.getByText(text).waitFor();
    return log.textContent();
  }
  async function tabTo(name) {
    for (let stops = 0; stops < 25; stops++) {
      const focused = page.getByRole("button", { name, exact: true }).and(page.locator(":focus"));
      if (await focused.count() > 0) return page.keyboard.press("Enter");
      await page.keyboard.press("Tab");
    }
    assert.fail(`Tab does not reach ${name}`);
  }

  await advance(page, 100);
  let total = 0;
  for (let hand = 1; hand <= 5; hand++) {
    const said = await hears(`Hand ${hand}. 5 letters:`);
    const letters = said.split(":").at(-1).replace(/\W/g, "").toLowerCase();
    const word = longestCommonWord(letters);
    await page.keyboard.type(word.slice(0, 2));
    if (hand === 1) {
      const tree = await page.getByRole("list", { name: "Letters" }).ariaSnapshot();
      assert.equal(tree.match(/button "[A-Z], \d+ points?"/g).length, 5);
      assert.equal(tree.match(/\[pressed\]/g).length, 2);
      await page.keyboard.type("?");
      await hears(`Word so far: ${word[0]}, ${word[1]}.`);
      await page.keyboard.type("!");
      await hears("There is a word of 5 letters.");
      await tabTo("Read the letters");
      await hears(/^5 letters: /);
    }
    await page.keyboard.type(`${word.slice(2)}\n`);
    total += Number((await hears("Hand finished")).match(/with (\d+) points/)[1]);
    await tabTo(hand < 5 ? "New hand" : "End");
  }
  await page.getByRole("heading", { name: "5 hands played" }).waitFor();
  assert.equal(await valueOf(page, "Score"), `${total}`);
});

siteTest("the options reach the table", async (site) => {
  const page = await site.open("/?game=hand&letters=tihs", {
    viewport: { width: 400, height: 600 },
  });
  const area = (selector) => page.locator(selector).boundingBox();
  async function picture(ms = 1000) {
    await advance(page, ms);
    return (await page.screenshot({ clip: await area(".hand-rack li >> nth=0") })).toString("hex");
  }
  async function switchOn(option) {
    await press(page, "Pause");
    await press(page, "Options");
    await page.getByLabel(option).check();
    await press(page, "Back");
    await press(page, "Continue");
  }

  // With reduced motion nothing moves, not even at the deal: so each new picture is an option's.
  await switchOn("Reduced motion");
  await switchOn("Family mode");
  await visit(page, "/?game=hand&letters=tihs");
  await dealtLetters(page);
  const pictures = [await picture(50)];
  assert.ok(await picture() === pictures[0]);
  for (const option of ["Lower-case tiles", "High contrast"]) {
    await switchOn(option);
    pictures.push(await picture());
  }
  assert.equal(new Set(pictures).size, 3);
  const before = await area(".hand-notes p");
  await switchOn("Larger text");
  assert.ok((await area(".hand-notes p")).height > before.height * 1.1);
  assert.deepEqual(await awkwardButtons(page, 43.9), []);
  await assertAccessible(page);

  // The rude anagram does not score in family mode, and is not among the best words.
  await page.keyboard.type("shit\n");
  await sees(page, "That word does not count here");
  await page.keyboard.type("its\n.");
  await page.getByText("Show the best words").click();
  await page.getByRole("list", { name: "From common words" }).getByText(/this|hits/).waitFor();
  assert.match(await page.getByRole("list", { name: "Words formed" }).innerText(), /^its/);
  await assertAccessible(page);
});
