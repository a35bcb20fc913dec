import assert from "node:assert/strict";
import {
  advance,
  assertAccessible,
  itemsOf,
  PHONE,
  press,
  siteTest,
  untilHeading,
  valueOf,
} from "../../../../scripts/test/page.ts";
import { endLevel, meetTarget, openRain } from "../../../../scripts/test/rain.ts";
import { Study } from "../../../players/rain/hindsight/mod.ts";
import { modelRun } from "../../../players/testing.ts";
import { Playback } from "../../../rules/playback.ts";
import { edition } from "../../../rules/testing.ts";
import { openSaved } from "../../features/replays/testing.ts";
import { missText } from "./events.ts";

siteTest("hindsight comes with the scoreboard, and leads to each moment and back", async (site) => {
  // Half a second before the end of level 2.
  const run = modelRun("rain", 5, { ticks: 2 * 64 * 60 - 30 });
  const page = await openSaved(site, run.recording, PHONE);
  while (run.pace === "running") run.tick();
  const { misses } = new Study(run).finish();
  assert.equal(misses.length, 4);

  await press(page, "Continue");
  await advance(page, 600);
  await untilHeading(page, "Level 2 won");
  const buttons = page.getByRole("list", { name: "Missed words" }).getByRole("button");
  assert.deepEqual(
    await buttons.evaluateAll((all) => all.map((button) => button.ariaLabel)),
    misses.map((miss) => missText(miss, run.setup.settings)),
  );
  assert.match(missText(misses[0]), /^1:\d\d: [A-Z]+, \d+ points; you played [A-Z]+$/);
  await assertAccessible(page);

  async function assertShows({ word, tick }) {
    const caption = page.getByRole("status", { name: "Missed word" });
    await caption.getByRole("img", { name: word, exact: true }).waitFor();
    await caption.getByText(/^(noun|verb|adjective|adverb)/).waitFor();
    await advance(page, 200);
    const playback = new Playback(run.recording, edition);
    playback.advanceTo(tick);
    assert.deepEqual(
      (await itemsOf(page, "Letters")).map((item) => item[0].toLowerCase()),
      playback.session.state.falling.map(({ letter }) => letter),
    );
  }
  await buttons.nth(1).tap();
  await assertShows(misses[1]);
  await assertAccessible(page);
  await press(page, "Next word");
  await assertShows(misses[2]);
  await press(page, "Next word");
  await press(page, "Next word");
  await assertShows(misses[0]);

  await page.keyboard.press("Escape");
  await untilHeading(page, "Level 2 won");
  await advance(page, 20);
  assert.equal(await page.evaluate("document.activeElement.ariaLabel"), missText(misses[1], {}));
  await press(page, "Next level");
  assert.equal(await valueOf(page, "Level"), "3");
});

siteTest("hindsight fits a small sideways phone, and leaves the sky as it was", async (site) => {
  const viewport = { width: 568, height: 320 };
  const preferences = { largeText: true };
  const page = await openRain(site, "", {
    ...PHONE,
    viewport,
    preferences,
    reducedMotion: "reduce",
  });
  await meetTarget(page);
  await endLevel(page);
  async function cornerOfSky() {
    await advance(page, 100);
    return await page.screenshot({ clip: { x: 0, y: 100, width: 8, height: 8 } });
  }
  const boxOf = (selector) => page.locator(selector).boundingBox();
  await advance(page, 5000);
  const before = await cornerOfSky();

  await page.getByRole("list", { name: "Missed words" }).getByRole("button").first().tap();
  const [caption, sky] = [await boxOf(".moment"), await boxOf(".rain-sky")];
  assert.ok(sky.x + sky.width <= caption.x && sky.height > 150, JSON.stringify(sky));
  await page.keyboard.press("Escape");
  await untilHeading(page, "Level 1 won");
  assert.deepEqual(await cornerOfSky(), before);

  await press(page, "Pause");
  const [quit, frame] = [await boxOf("text=Quit"), await boxOf(".narrow .panel-body")];
  assert.ok(quit.y + quit.height <= frame.y + frame.height, "Quit needs no scrolling");
});
