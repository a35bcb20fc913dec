import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { tempFolder } from "../../../../scripts/test/folder.ts";
import {
  assertAccessible,
  choose,
  chooseGame,
  dealtLetters,
  PHONE,
  press,
  pressOnTitle,
  valueOf,
  visit,
} from "../../../../scripts/test/page.ts";
import { Boards } from "../../../server/boards/boards.ts";
import { madeUpRecord } from "../../../server/boards/testing.ts";
import { DIST } from "../../../server/testing.ts";
import {
  boardOn,
  giveName,
  loseRain,
  onlineTest,
  openFromTitle,
  playSeries,
  sees,
} from "../testing.ts";

async function openBoard(page, scope) {
  await openFromTitle(page, "Leaderboards");
  await choose(page, scope);
  return await boardOn(page);
}

onlineTest(
  "a ranked run is entered under a name that passes, and shown with its place",
  async (site) => {
    const strangers = Array.from({ length: 21 }, (_, index) => madeUpRecord(index, 100 + index));
    await new Boards(site.server.services.store).merge(strangers);
    const page = await site.open();
    await page.keyboard.press("Escape");
    await chooseGame(page, "Rain");
    assert.equal(await page.getByText(/ranked/i).count(), 0);
    await page.getByRole("switch", { name: /Calm/ }).check();
    await sees(page, "Unranked, with these choices");
    await page.getByRole("switch", { name: /Calm/ }).uncheck();
    await press(page, "Play");
    const word = await loseRain(site, page);
    const score = await valueOf(page, "Score");

    await giveName(page, "x".repeat(17));
    await sees(page, "up to 16 characters");
    await giveName(page, "sh1t");
    await sees(page, "Sorry, that name can’t be shown to others");
    await assertAccessible(page);
    await giveName(page, "<b>Al</b>");
    await sees(page, "You are 1st this week, and 22nd of all time.");
    const rows = await boardOn(page);
    assert.deepEqual(rows[0], ["1", "Player 20", "quartz", "120"]);
    assert.deepEqual(rows.at(-1), ["22", "<b>Al</b>", word, score]);
    await assertAccessible(page);

    // Family mode shows no stranger's name, and no stranger's replay.
    const child = await site.open("/", { ...PHONE, preferences: { family: true } });
    assert.deepEqual(await openBoard(child, "This week"), [["1", "Player", word, score]]);
    assert.equal(await child.getByRole("button", { name: /^Watch/ }).count(), 0);
    await assertAccessible(child);
    await child.close();

    // A deploy takes the old scripts off the server. Plain HTTP has no service worker to keep them.
    await page.waitForFunction(
      () =>
        JSON.parse(document.getElementById("release").textContent).files
          .filter((path) => path.endsWith(".js"))
          .every((path) => document.querySelector(`link[href="${path}"], script[src="${path}"]`)),
      undefined,
      { polling: 100 },
    );
    using next = tempFolder();
    cpSync(DIST, next.path, { recursive: true, filter: (path) => !/\.js(\.\w+)?$/.test(path) });
    await site.restart({ distDir: next.path });
    await press(page, "Watch <b>Al</b>");
    await page.getByRole("slider").waitFor();
    await page.keyboard.press("Escape");
    await press(page, "Main menu");
    await pressOnTitle(page, "Duel");
    await giveName(page, "Al", "Invite");
    await sees(page, "Waiting for your friend");
  },
);

onlineTest("a run that could not be sent is kept, and sent on a later visit", async (site) => {
  const page = await site.open();
  await page.keyboard.press("Escape");
  await chooseGame(page, "Hand");
  await page.waitForLoadState("networkidle");
  await press(page, "Play");
  await dealtLetters(page);
  await site.server.close();
  await playSeries(site, page);
  const score = await valueOf(page, "Score");
  await giveName(page, "sh1t");
  await sees(page, "It will be sent when the server can be reached");

  await site.restart();
  await visit(page, "/");
  await sees(page, "A saved run needs another name");
  await openFromTitle(page, "Leaderboards");
  await page.route("**/api/scores", (route) => route.abort());
  await Promise.all([page.waitForEvent("requestfailed"), giveName(page, "[b]Al[/b]", "Send")]);
  await sees(page, "1 run waiting to be sent");
  await page.unroute("**/api/scores");
  await visit(page);
  await sees(page, `Your score of ${score} is now on the shared boards`);
  const { entries } = (await site.server.api.get("scores?game=hand")).body;
  assert.deepEqual(entries.map((entry) => [entry.name, entry.score]), [["[b]Al[/b]", +score]]);
});
