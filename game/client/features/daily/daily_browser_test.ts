import assert from "node:assert/strict";
import {
  assertAccessible,
  choose,
  dealtLetters,
  PHONE,
  press,
  typeWord,
  valueOf,
} from "../../../../scripts/test/page.ts";
import { HOUR_MS } from "../../../formats/api/calendar.ts";
import {
  boardOn,
  finishHand,
  giveName,
  loseRain,
  onlineTest,
  playSeries,
  playWord,
  sees,
} from "../testing.ts";

/** The evening of 13 March in New York, where the clocks go forward that night; the 14th in Tokyo. */
const EVENING = Date.UTC(2027, 2, 14, 1);

onlineTest(
  "the daily follows the player's calendar, and counts the first attempt",
  async (site) => {
    const page = await site.open("/#daily=hand", { timezoneId: "America/New_York" });
    await sees(page, "13 March 2027");
    await assertAccessible(page);
    await press(page, "Play");
    const letters = await dealtLetters(page);
    const word = await playWord(page);
    await finishHand(page, "New hand");

    // Leaving gives no second try: the first attempt goes on.
    await press(page, "Pause");
    await press(page, "Quit");
    await press(page, "Today");
    await press(page, "Continue");
    await sees(page, "Paused");
    await press(page, "Continue");
    assert.equal(await valueOf(page, "Hand"), "2/5");

    // Meanwhile, in another tab, the other daily is played.
    const tab = await site.openTab(page.context(), "/#daily=rain");
    await press(tab, "Play");
    await loseRain(site, tab);
    const rainScore = await valueOf(tab, "Score");
    await tab.close();
    // That tab's calendar was put forward, and this one's must not lag behind it.
    await site.skipAhead(80_000, page);

    await playSeries(site, page, 2);
    const score = await valueOf(page, "Score");
    await giveName(page, "<b>Al</b>");
    await sees(page, "You are 1st on this daily");
    await page.getByRole("button", { name: "Watch <b>Al</b>" }).waitFor();
    await press(page, "Share");
    const shared = await page.getByLabel("Text to copy").inputValue();
    assert.match(
      shared,
      new RegExp(
        `^Letter Rain: daily Hand, 13 Mar 2027\n[🌑-🌕]{5}\n${score} points\nhttp\\S+$`,
        "u",
      ),
    );
    assert.ok(!shared.includes(word));
    await assertAccessible(page);

    await press(page, "Practise");
    await sees(page, "This is practice");
    assert.equal(await dealtLetters(page), letters);
    await press(page, "Pause");
    await press(page, "Quit");
    await press(page, "Today");
    assert.equal(await valueOf(page, "Score"), score);
    await choose(page, "Rain");
    assert.equal(await valueOf(page, "Score"), rainScore);
    await choose(page, "Hand");

    // Further west it is the same date. Whoever has not played sees the scores, and no more.
    const west = await site.open("/#daily=hand", { ...PHONE, timezoneId: "Pacific/Honolulu" });
    assert.deepEqual(await boardOn(west), [["1", "<b>Al</b>", score]]);
    assert.equal(await west.getByRole("button", { name: /^Watch/ }).count(), 0);
    await assertAccessible(west);
    await west.close();

    const east = await site.open("/#daily=hand", { timezoneId: "Asia/Tokyo" });
    await sees(east, "14 March 2027");
    await press(east, "Play");
    const nextLetters = await dealtLetters(east);
    assert.notEqual(nextLetters, letters);
    await east.close();

    // The tab is left open past midnight, into a day of 23 hours.
    await site.skipAhead(4 * HOUR_MS, page);
    await sees(page, "14 March 2027");
    assert.equal(await valueOf(page, "Streak"), "1");
    await press(page, "Play");
    assert.equal(await dealtLetters(page), nextLetters);
    await playSeries(site, page);
    await press(page, "Main menu");
    await press(page, "Today");
    await sees(page, /The next daily comes in 22 h 5\d min/);
    await site.skipAhead(23 * HOUR_MS, page);
    await sees(page, "15 March 2027");
    assert.equal(await valueOf(page, "Streak"), "2");
  },
  EVENING,
);

onlineTest("a friend's link teaches a newcomer, and ends on a result to share", async (site) => {
  const viewport = { width: 360, height: 640 };
  const page = await site.open("/#daily=hand", { ...PHONE, viewport, preferences: { taught: [] } });
  await press(page, "Play");
  await sees(page, "Spell CAT");
  await assertAccessible(page);
  await typeWord(page, "cat");
  await sees(page, "press Finish");
  await press(page, "Finish");
  await page.getByLabel("Hand", { exact: true }).waitFor();

  const words = [];
  for (const button of ["New hand", "New hand", "New hand", "New hand", "End"]) {
    words.push(await playWord(page, 4));
    await finishHand(page, button);
  }
  const closing = page.locator(".closing");
  const wordOf = (name) => closing.getByRole("figure", { name }).getByRole("img");
  assert.ok(words.includes(await wordOf("Your best word").getAttribute("aria-label")));
  assert.ok((await wordOf("One that got away").getAttribute("aria-label")).length > 4);
  const foot = async (part) => await part.evaluate((part) => part.getBoundingClientRect().bottom);
  const share = page.getByRole("button", { name: "Share" });
  assert.ok(await foot(page.getByText("The next daily comes")) < await foot(share) - 54);
  assert.ok(await foot(share) < viewport.height);
  await share.and(page.locator(":focus")).waitFor();

  await giveName(page, "Al");
  await sees(page, "You are 1st");

  await press(page, "Next: Rain");
  await press(page, "Skip");
  await press(page, "Pause");
  await press(page, "Quit");
  await page.getByRole("button", { name: /^Today.*1-day streak 1 of 3 done/ }).click();
  await choose(page, "Hand");
  await sees(page, "You are 1st");
  assert.equal(await page.locator(".panel-body").evaluate((body) => body.scrollTop), 0);
});
