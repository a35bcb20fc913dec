import assert from "node:assert/strict";
import {
  advance,
  choose,
  lettersOn,
  PHONE,
  press,
  untilHeading,
  valueOf,
  visit,
} from "../../../../scripts/test/page.ts";
import { parseReplay } from "../../../formats/replay.ts";
import { TICKS_PER_SECOND } from "../../../rules/rules.ts";
import { COUNTDOWN_MS } from "../../../server/rooms/room.ts";
import { joinRoom, openRoom } from "../../../server/rooms/testing.ts";
import { giveName, onlineTest, openFromTitle, playWord, sees } from "../testing.ts";
import { join, pass, shows } from "./testing.ts";

onlineTest(
  "live Rain keeps the server's time through a wrong clock, a pause and a late arrival",
  async (site) => {
    const host = await openRoom(site.server.url, { game: "rain", minutes: 1 });
    const link = `/#room=${host.code}`;
    const ann = await join(site, link, "Ann");
    await sees(ann, "Waiting for the host");
    // A page that has stopped asking says so until it is touched.
    await ann.evaluate(
      `Object.defineProperty(document, "hidden", { value: true, configurable: true }).title`,
    );
    for (const locked of [true, false]) await host.post("/lock", { locked });
    await sees(ann, "this page will not hear a round begin");
    await ann.evaluate("delete document.hidden");
    await ann.keyboard.press("Shift");
    await sees(ann, "Waiting for the host");
    await ann.evaluate("sessionStorage.ahead = -5 * 3600_000");
    // Going back asks first, and the round begins all the same.
    await press(ann, "Back");
    await untilHeading(ann, "Leave the room?");
    await host.post("/start", { round: 1 });
    await sees(ann, "Round 1");
    await pass(site, COUNTDOWN_MS + 10_000, ann);
    await press(ann, "Pause");
    await sees(ann, "The round goes on");
    await pass(site, 10_000, ann);
    await press(ann, "Continue");

    const bob = await join(site, link, "Bob", PHONE);
    await bob.getByLabel("Time left").waitFor();
    // Their clocks are held, so each stands where the server's last answer left it.
    const { now, startsAt } = await host.view();
    await visit(ann);
    await ann.getByLabel("Time left").waitFor();
    for (const page of [ann, bob]) {
      await advance(page, 16, 16);
      const seconds = 64 - Number(await valueOf(page, "Time left"));
      const real = ((await host.view()).now - startsAt) / 1000;
      assert.ok(
        seconds >= 19 && seconds <= real && now - startsAt >= 20_000,
        `${seconds} of ${real} s`,
      );
      assert.notEqual(await lettersOn(page), "");
    }

    await host.post("/remove", { player: 2 });
    await sees(bob, "The host has removed you");
    await pass(site, 60_000, ann);
    await sees(ann, "The host has your result");
    assert.equal((await host.get("/results")).body.pupils[0].run.done, true);
  },
);

onlineTest("a host can play too, end a round and start another with one press", async (site) => {
  const ann = await site.open();
  await openFromTitle(ann, "Teachers");
  await press(ann, "Host a room");
  await choose(ann, "Hand");
  await press(ann, "Open the room");
  await joinRoom(site.server.url, (await valueOf(ann, "Code")).replace(" ", ""), "Bob");
  await press(ann, "Play too");
  await giveName(ann, "Ann", "Join");
  await sees(ann, "2 players");
  await press(ann, "Start");
  await sees(ann, "Round 1");
  await pass(site, COUNTDOWN_MS, ann);
  const word = await playWord(ann, 4);
  assert.equal(await ann.getByRole("button", { name: "Hint" }).count(), 0);
  await visit(ann);
  await shows(ann, "Your place", "1st of 2");

  await press(ann, "Pause");
  await press(ann, "Stop and score");
  await sees(ann, "1 of 2 finished");
  await press(ann, "End the round");
  await untilHeading(ann, "End this round now?");
  await press(ann, "End the round");
  await ann.getByRole("img", { name: word, exact: true }).waitFor();
  await press(ann, "Play again");
  await sees(ann, "Round 2");
});

onlineTest("a latecomer to Storm or Falldown gets a game, which a reload keeps", async (site) => {
  for (const game of ["storm", "falldown"]) {
    const host = await openRoom(site.server.url, { game, minutes: 3 });
    await joinRoom(site.server.url, host.code, "Ann");
    await host.post("/start", { round: 1 });
    site.server.pass(COUNTDOWN_MS + 150_000);
    const bob = await join(site, `/#room=${host.code}`, "Bob");
    for (const _ of ["joined", "reloaded"]) {
      await bob.locator(".hud").waitFor();
      await pass(site, 2000, bob);
      await bob.getByRole("button", { name: "Pause" }).waitFor();
      await visit(bob);
    }
    await bob.locator(".hud").waitFor();
    await pass(site, 30_000, bob);
    await sees(bob, "The host has your result");
    const { ticks } = parseReplay((await host.get("/runs/2/1")).body.replay);
    assert.ok(ticks > 10 * TICKS_PER_SECOND && ticks <= 30 * TICKS_PER_SECOND, `${ticks} ticks`);
  }
});
