import assert from "node:assert/strict";
import {
  assertAccessible,
  choose,
  dealtLetters,
  itemsOf,
  PHONE,
  press,
  spillsOn,
  typeWord,
  untilHeading,
  valueOf,
  visit,
} from "../../../../../scripts/test/page.ts";
import { heard } from "../../../../../scripts/test/speech.ts";
import { createFalldownPlayer } from "../../../../players/falldown/player.ts";
import { MODELS, playOut } from "../../../../players/models.ts";
import { wordValue } from "../../../../rules/letters.ts";
import { createRandom } from "../../../../rules/random.ts";
import { edition } from "../../../../rules/testing.ts";
import { COUNTDOWN_MS } from "../../../../server/rooms/room.ts";
import { joinRoom, openRoom } from "../../../../server/rooms/testing.ts";
import { giveName, onlineTest, playWord, sees } from "../../testing.ts";
import { gather, openDevice, pass, shows } from "../testing.ts";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

async function looksRight(...pages) {
  for (const page of pages) {
    await assertAccessible(page);
    assert.deepEqual(await spillsOn(page), []);
  }
}

/** Each player's score in the standings, by name. */
async function scoresOn(page) {
  const rows = (await itemsOf(page, "Standings")).map((row) => /([A-Z]\w+?)(\d+)$/.exec(row));
  return Object.fromEntries(rows.map(([, name, score]) => [name, Number(score)]));
}

onlineTest("three friends play a match of Hand, Falldown and Listen and spell", async (site) => {
  const ann = await openDevice(site, "/", SMALL_PHONE);
  await gather(ann, "Host a party", "Ann");
  await looksRight(ann);
  const bob = await openDevice(site, ann.url());
  const cat = await openDevice(site, ann.url(), {
    ...SMALL_PHONE,
    preferences: { family: true, reducedMotion: true },
  });
  const friends = [ann, bob, cat];
  await looksRight(cat);
  assert.equal(await bob.getByLabel("Secret number").count(), 0);
  await giveName(bob, "Bob", "Join");
  await sees(ann, "2 players");
  await giveName(cat, "Cat", "Join");
  await shows(cat, "Players", "AnnBobCat");
  assert.equal(
    await bob.evaluate(`localStorage["letter-rain/options"].includes('"family":true')`),
    false,
  );

  async function begin(button, brief) {
    await press(ann, button);
    for (const page of friends) await page.locator(".room-countdown").getByText(brief).waitFor();
    await pass(site, COUNTDOWN_MS, ...friends);
    for (const page of friends) await page.locator(".hud").waitFor();
  }
  async function stop(...pages) {
    for (const page of pages) {
      await press(page, "Pause");
      await press(page, "Stop and score");
    }
  }

  // Hand: two find the same word, and one finds another.
  await choose(ann, "Hand");
  for (const page of [bob, cat]) await sees(page, "Make words from a hand of tiles");
  await looksRight(ann, bob, cat);
  await begin("Start", "a hand of tiles");
  const [shared, unique] = edition.words.tier("clean").wordsFrom(await dealtLetters(ann))
    .filter(({ length }) => length === 3 || length === 4);
  const [sharedPoints, uniquePoints] = [shared, unique]
    .map((word) => word.length * wordValue(word, edition.language));
  await typeWord(bob, unique);
  await shows(cat, "Standings", `Bob${uniquePoints}`);
  for (const page of [ann, cat]) await typeWord(page, shared);
  await shows(bob, "Standings", `Cat${sharedPoints}`);
  await looksRight(cat, bob);
  await stop(ann, cat);
  await looksRight(ann);
  await stop(bob);
  const reveal = ann.locator(".spotlight");
  await reveal.getByRole("img", { name: shared }).waitFor();
  await reveal.filter({ hasText: `Only Bob found it${uniquePoints} × 2` }).waitFor();
  // With reduced motion, all is there at once.
  await shows(cat, "Bob", `${uniquePoints} ×2`);
  await looksRight(cat);
  for (const page of friends) await press(page, "Continue");
  const totals = { Ann: sharedPoints, Bob: 2 * uniquePoints, Cat: sharedPoints };
  assert.deepEqual(await scoresOn(bob), totals);

  // Falldown, which the clock ends.
  await choose(ann, "Falldown");
  await press(ann, "Options");
  await choose(ann, "1");
  await looksRight(ann);
  await press(ann, "Back");
  await shows(bob, "Next round", /Steer left and right.*1 min/);
  await looksRight(ann, bob, cat);
  await begin("Next round", "Steer left");
  for (let second = 0; second < 12; second += 2) {
    const key = second % 4 ? "ArrowLeft" : "ArrowRight";
    await cat.keyboard.down(key);
    await pass(site, 2000, ...friends);
    await cat.keyboard.up(key);
  }
  await shows(ann, "Standings", /Cat[1-9]/);
  await pass(site, 49_000, ...friends);
  await ann.getByRole("button", { name: "Continue" }).waitFor();
  const fall = await scoresOn(ann);
  assert.ok(fall.Cat > 0);
  for (const name in totals) totals[name] += fall[name];
  for (const page of friends) await press(page, "Continue");

  // A list's game, through the host's reload.
  await choose(ann, "Listen and spell");
  await sees(bob, "Turn your sound on");
  await looksRight(ann);
  await begin("Next round", "Turn your sound on");
  await visit(ann);
  const [{ text: spelled }] = await heard(ann);
  await typeWord(ann, spelled);
  await shows(bob, "Standings", "Ann10");
  totals.Ann += 20;
  await stop(ann);
  await press(ann, "End the round");
  await untilHeading(ann, "End this round now?");
  await press(ann, "End the round");
  await press(ann, "Skip");
  await press(ann, "Continue");
  await untilHeading(ann, "After 3 rounds");
  await shows(ann, "Standings", `Ann${totals.Ann}`);
  assert.deepEqual(await scoresOn(ann), totals);

  await press(ann, "End the match");
  for (const page of friends) {
    await shows(page, "Podium", `${Math.max(...Object.values(totals))} points`);
    await shows(page, "Best words", `Bob${unique}${uniquePoints}`);
    await shows(page, "Best words", `Cat${shared}${sharedPoints}`);
  }
  await looksRight(ann, bob);
  await press(ann, "Play again");
  await choose(ann, "Hand");
  await begin("Start", "a hand of tiles");
  await stop(...friends);
  await press(cat, "Continue");
  await untilHeading(cat, "After 1 round");
  assert.deepEqual(await scoresOn(cat), { Ann: 0, Bob: 0, Cat: 0 });
});

onlineTest("a newcomer is offered a lesson, and plays Rain, Storm and Spelldown", async (site) => {
  const ann = await site.open("/", SMALL_PHONE);
  await gather(ann, "Host a party", "Ann");
  const code = new URL(ann.url()).hash.split("=")[1];
  const sideways = { ...PHONE, viewport: { width: 640, height: 360 } };
  const bob = await site.open(ann.url(), { ...sideways, preferences: { taught: [] } });
  await giveName(bob, "Bob", "Join");
  const cat = await joinRoom(site.server.url, code, "Cat");
  await sees(bob, "Take the lesson");
  const unseen = (body) => body.scrollHeight - body.clientHeight;
  assert.equal(await bob.locator(".panel-body").evaluate(unseen), 0);
  await press(bob, "Take the lesson");
  await press(bob, "Skip");
  await sees(bob, "Next: Rain");
  for (const page of [ann, bob]) assert.equal(await page.getByText("Take the lesson").count(), 0);

  async function begin(button) {
    await press(ann, button);
    for (const page of [ann, bob]) await page.locator(".room-countdown").waitFor();
    await pass(site, COUNTDOWN_MS, ann, bob);
    for (const page of [ann, bob]) await page.locator(".room-round .hud").waitFor();
  }
  const totals = { Ann: 0, Bob: 0, Cat: 0 };
  /** Lets the round run out. Its one word is nobody else's, and so counts twice. */
  async function reveal(finder, points) {
    await pass(site, 130_000, ann, bob);
    await shows(ann, finder, ` ${points} ×2`);
    await looksRight(ann);
    const scores = await scoresOn(ann);
    for (const page of [ann, bob]) await press(page, "Continue");
    return scores;
  }
  async function scoreWord(finder, page, rival) {
    await pass(site, 7000, ann, bob);
    // The server's clock runs on, so a letter may have fallen by the time that it is typed.
    while (await valueOf(page, "Score") === "0") {
      await pass(site, 2000, ann, bob);
      for (const _ of "word") await page.keyboard.press("Backspace");
      await playWord(page, 4);
    }
    const points = Number(await valueOf(page, "Score"));
    await shows(rival, "Standings", `${finder}${points}`);
    await looksRight(page);
    await reveal(finder, points);
    totals[finder] += 2 * points;
  }

  await begin("Start");
  await scoreWord("Bob", bob, ann);

  // The round does not wait for a lesson.
  await choose(ann, "Storm");
  await press(bob, "Take the lesson");
  await sees(bob, "Skip");
  await begin("Next round");
  await scoreWord("Ann", ann, bob);

  // Bob takes letters and Cat, a model, banks a word.
  await choose(ann, "Spelldown");
  await begin("Next round");
  for (let turn = 0; await valueOf(bob, "Word") === ""; turn++) {
    const key = turn % 4 < 2 ? "ArrowLeft" : "ArrowRight";
    await bob.keyboard.down(key);
    await pass(site, 1000, ann, bob);
    await bob.keyboard.up(key);
  }
  await looksRight(bob);
  await press(bob, "Pause");
  await press(bob, "Stop and score");
  await shows(ann, "Standings", /Bob[1-9]/);
  const session = await cat.session(3);
  const model = createFalldownPlayer(MODELS.expert, createRandom(1));
  while (session.outcome.words.length === 0 && session.pace !== "over") playOut(session, model, 1);
  const { score, words: [{ points }] } = session.outcome;
  await pass(site, session.ticks * 1000 / 60, ann, bob);
  await cat.send(3, session, { ended: true });
  const { Bob: forFloors } = await reveal("Cat", points);
  assert.ok(forFloors > 0);
  totals.Bob += forFloors;
  totals.Cat += score + points;
  await untilHeading(bob, "After 3 rounds");
  assert.deepEqual(await scoresOn(bob), totals);
});

onlineTest("a device in family mode is not shown the rude word of another", async (site) => {
  const host = await openRoom(site.server.url, { use: "party", game: "hand", family: false });
  const ann = await joinRoom(site.server.url, host.code, "Ann");
  await host.post("/start", { round: 1 });
  site.server.pass(COUNTDOWN_MS);
  await ann.send(1, await ann.session(1), { ended: true });
  await host.post("/stop", { round: 1 });
  site.server.pass(2000);
  // A party's letters cannot be chosen, so the word is put into the server's answer.
  const json = (await ann.get("/match")).body;
  json.rounds[0].runs[0].words = [{ word: "shit", points: 28, isUnique: true }];
  for (const [family, shown] of [[true, "•••"], [false, "shit"]]) {
    const preferences = { family, reducedMotion: true };
    const page = await site.open(`/#room=${host.code}`, { preferences });
    await page.route(/\/match\?/, (route) => route.fulfill({ json }));
    await giveName(page, "Bob", "Join");
    await shows(page, "Ann", shown);
  }
});

onlineTest("a private link gives a party a screen for all to watch", async (site) => {
  const host = await openRoom(site.server.url, { use: "party", game: "hand" });
  const ann = await joinRoom(site.server.url, host.code, "Ann");
  const secret = "0123456789".repeat(4);
  await host.post("/passes", { pass: secret });
  const screen = await site.open(`/#room=${host.code}&host=${secret}`);
  await shows(screen, "Players", "Ann");
  await looksRight(screen);
  await press(screen, "Start");
  await sees(screen, "Round 1");
  await pass(site, COUNTDOWN_MS, screen);
  await shows(screen, "Standings", "Ann0");
  await ann.send(1, await ann.session(1), { ended: true });
  await press(screen, "Continue");
  await press(screen, "End the match");
  await untilHeading(screen, "A draw!");
});
