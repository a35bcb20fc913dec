import assert from "node:assert/strict";
import {
  choose,
  dealtLetters,
  press,
  pressOnTitle,
  untilHeading,
  valueOf,
  visit,
} from "../../../../scripts/test/page.ts";
import { DAY_MS, utcDate } from "../../../formats/api/calendar.ts";
import { dailySetup } from "../../../formats/api/daily.ts";
import { parseReplay } from "../../../formats/replay.ts";
import { Boards } from "../../../server/boards/boards.ts";
import { madeUpRecord } from "../../../server/boards/testing.ts";
import {
  boardOn,
  finishHand,
  giveName,
  onlineTest,
  playSeries,
  playWord,
  sees,
} from "../testing.ts";

onlineTest(
  "today's daily is asked about, outlasts midnight, and is entered later",
  async (site) => {
    const page = await site.open("/#daily=hand");
    await press(page, "Play");
    await dealtLetters(page);
    await page.keyboard.press("!");
    await press(page, "Keep my entry");
    await playWord(page);
    await finishHand(page, "End");
    await press(page, "Keep my entry");
    await press(page, "New hand");
    await press(page, "Pause");
    await press(page, "Restart");
    await press(page, "Keep playing");
    await press(page, "Quit");

    await site.skipAhead(DAY_MS, page);
    await press(page, "Today");
    await page.getByRole("button", { name: /^Finish the daily of/ }).click();
    await press(page, "Continue");
    await playSeries(site, page, 2);
    const score = await valueOf(page, "Score");
    await press(page, "Main menu");

    // The name is given with no network. Another tab sends the run, and this one hears of it.
    await site.skipAhead(DAY_MS / 100, page);
    await press(page, "Today");
    assert.equal(await valueOf(page, "Streak"), "1");
    await page.route("**/api/scores", (route) => route.abort());
    await giveName(page, "Al", "Send");
    await sees(page, "1 run waiting to be sent");
    const tab = await site.openTab(page.context());
    await sees(tab, `Your score of ${score} is now on the shared boards`);
    await page.getByText("waiting to be sent").waitFor({ state: "detached" });
    await page.keyboard.press("Escape");
    await pressOnTitle(page, "Leaderboards");
    await choose(page, "Hand");
    await page.getByRole("group", { name: "Board" }).getByRole("radio", { name: "Daily" }).check();
    assert.deepEqual((await boardOn(page)).map((row) => [row[1], row.at(-1)]), [["Al", score]]);
  },
  Date.parse(`${utcDate(Date.now())}T12:00Z`),
);

onlineTest("a tab that kept a run shows its place once another has sent it", async (site) => {
  const page = await site.open("/#daily=hand");
  await press(page, "Play");
  await playSeries(site, page);
  await visit(page);
  await page.route("**/api/scores", (route) => route.abort());
  await giveName(page, "Al");
  await sees(page, "It will be sent when the server can be reached");
  await site.openTab(page.context());
  await sees(page, "You are 1st on this daily");
}, Date.UTC(2026, 11, 25, 12));

onlineTest("a daily that is given up unplayed is no day of a streak", async (site) => {
  const page = await site.open("/#daily=hand");
  await press(page, "Play");
  await dealtLetters(page);
  await press(page, "Pause");
  await press(page, "Restart");
  await press(page, "End it");
  await sees(page, "This is practice");
  await visit(page, "/?daily=hand");
  await untilHeading(page, "Today");
  assert.deepEqual([await valueOf(page, "Score"), await valueOf(page, "Streak")], ["0", "0"]);
  await page.getByText("Past days").click();
  await page.getByRole("button", { name: "10 March: 0 points" }).waitFor();

  // A past day is practice, and each language has a daily of its own.
  await press(page, "Month before");
  await press(page, "28 February");
  await press(page, "Practise");
  const { seed, edition } = dailySetup("hand", "2027-02-28");
  await dealtLetters(page);
  const run = await page.evaluate("localStorage[`letter-rain/run/${history.state.run}`]");
  const record = JSON.parse(run).data;
  const { setup } = parseReplay(record.replay);
  assert.deepEqual([record.origin.kind, setup.seed, setup.edition], ["practice", seed, edition]);
  await visit(page, "/?daily=hand&language=fr");
  await press(page, "Play");
  await playSeries(site, page);
  await giveName(page, "Zoé");
  await sees(page, "You are 1st on this daily");
  const names = async (query) =>
    (await site.server.api.get(`scores?game=hand&period=daily&date=2027-03-10${query}`)).body
      .entries.map(({ name }) => name);
  assert.deepEqual([await names(""), await names("&language=fr")], [[], ["Zoé"]]);
});

onlineTest("what is said of a daily's entry stays true", async (site) => {
  const page = await site.open("/#daily=hand", { preferences: { name: "Ada" } });
  // The device's date is two days ahead of the server's.
  await page.evaluate(`sessionStorage.ahead = ${2 * DAY_MS}`);
  await sees(page, "12 March 2027");
  await press(page, "Play");
  await playSeries(site, page);
  await page.getByLabel("Your name").fill("A");
  await page.getByLabel("Your name").fill("");
  assert.equal((await boardOn(page))[0][1], "Ada");
  await press(page, "Main menu");
  await pressOnTitle(page, "Leaderboards");
  await press(page, "Keep it private");
  await press(page, "Keep my entry");
  await press(page, "Send");
  await sees(page, "This device’s date is ahead");

  await site.skipAhead(2 * DAY_MS);
  await visit(page, "/?daily=hand");
  await sees(page, "You are 1st on this daily");
  const rival = { ...madeUpRecord(1, 9999), game: "hand", daily: "2027-03-12" };
  await new Boards(site.server.services.store).merge([rival]);
  await press(page, "Back");
  await press(page, "Today");
  await sees(page, "You are 2nd on this daily");
});
