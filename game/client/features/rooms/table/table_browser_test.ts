import assert from "node:assert/strict";
import {
  assertAccessible,
  itemsOf,
  PHONE,
  press,
  spillsOn,
  untilHeading,
  valueOf,
  visit,
} from "../../../../../scripts/test/page.ts";
import { DAY_MS } from "../../../../formats/api/calendar.ts";
import { openRoom } from "../../../../server/rooms/testing.ts";
import { finishHand, giveName, onlineTest, playSeries, playWord, sees } from "../../testing.ts";
import { gather, shows } from "../testing.ts";

const DAILY = "/#daily=hand&language=en";

/** Plays the daily whose page is open, and gives its score. */
async function playDaily(site, page, longest) {
  await untilHeading(page, "Today");
  await press(page, "Play");
  await playWord(page, longest);
  await finishHand(page, "New hand");
  await playSeries(site, page, 2);
  await page.getByRole("button", { name: "Share" }).first().waitFor();
  return await valueOf(page, "Score");
}

onlineTest("a table collects first attempts, earlier and offline ones too", async (site) => {
  // Mum has played before there is a table.
  const mum = await site.open(DAILY);
  const mums = await playDaily(site, mum, 15);
  await mum.goto("about:blank");
  await visit(mum, "/");
  await press(mum, "Main menu");
  await gather(mum, "Start a family table", "Mum");
  await shows(mum, "Hand", `Mum${mums}`);
  const link = mum.url();

  const phone = { ...PHONE, viewport: { width: 360, height: 640 }, preferences: { family: true } };
  const sam = await site.open(link, phone);
  await giveName(sam, "Sam", "Join");
  await shows(sam, "Hand", /MumPlay$/);
  assert.deepEqual(await itemsOf(sam, "Standings"), ["–Mum0", "–Sam0"]);
  await assertAccessible(sam);
  assert.deepEqual(await spillsOn(sam), []);

  // As under Today, Hand comes first.
  // Sam plays it with no connection and closes the page. The next visit sends it.
  await sam.route("**/api/**", (route) => route.abort());
  await sam.getByRole("button", { name: "Play" }).first().click();
  const sams = await playDaily(site, sam, 3);
  await sam.goto("about:blank");
  await sam.unroute("**/api/**");
  await visit(sam, "/");
  await shows(mum, "Hand", `Sam${sams}`);
  await visit(sam, link);
  await shows(sam, "Standings", `1Mum${mums}2Sam${sams}`);
  await press(sam, "Words");
  await sees(sam, "Nobody else found it");
  assert.equal((await itemsOf(sam, "Mum")).length, 5);
  await assertAccessible(sam);

  // Sam is away for six weeks, while Mum keeps the table in use.
  for (let times = 0; times < 2; times++) {
    await site.skipAhead(21 * DAY_MS, mum, sam);
    await visit(mum);
    await shows(mum, "Standings", "Sam0");
  }
  await sam.goto("about:blank");
  await visit(sam, link);
  await shows(sam, "Standings", "Sam0");
  for (let weeks = 0; weeks < 6; weeks++) await press(sam, "Week before");
  await shows(sam, "Standings", `Sam${sams}`);

  await press(sam, "Leave");
  await untilHeading(sam, "Leave the table?");
  await press(sam, "Leave");
  await shows(mum, "Standings", /^–Mum0$/);
});

onlineTest(
  "a table in French gets the French daily, though the device plays English",
  async (site) => {
    const { code } = await openRoom(site.server.url, { use: "table", language: "fr" });
    const zoe = await site.open(`/#room=${code}`);
    await giveName(zoe, "Zoé", "Join");
    await zoe.getByRole("button", { name: "Play" }).first().click();
    const score = await playDaily(site, zoe, 3);
    await press(zoe, "Family table");
    await shows(zoe, "Hand", `Zoé${score}`);
  },
);
