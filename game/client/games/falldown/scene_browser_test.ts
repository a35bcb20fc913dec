import assert from "node:assert/strict";
import {
  advance,
  assertAccessible,
  itemsOf,
  press,
  resize,
  siteTest,
  valueOf,
  visit,
} from "../../../../scripts/test/page.ts";
import { makeReplay } from "../../../formats/replay.ts";
import { createFalldownPlayer } from "../../../players/falldown/player.ts";
import { MODELS, playOut } from "../../../players/models.ts";
import { FALLDOWN, SPELLDOWN } from "../../../rules/falldown/rules.ts";
import { FIELD, nextRowOf } from "../../../rules/falldown/state.ts";
import { Playback } from "../../../rules/playback.ts";
import { createRandom } from "../../../rules/random.ts";
import { TICKS_PER_SECOND } from "../../../rules/rules.ts";
import { edition, startSession } from "../../../rules/testing.ts";
import { LOWER_CASE } from "./picture/font.ts";
import { Film } from "./picture/testing.ts";
import { fitPicture } from "./scene.ts";

const SMALL = { viewport: { width: 640, height: 400 } };
const TICK_MS = 1000 / TICKS_PER_SECOND;

/**
 * Fails unless each device pixel of the picture on screen has the colour of its cell in `colours`.
 * Gives the number of device pixels to a cell.
 */
async function assertShows(page, colours) {
  const zone = await page.locator(`[data-zone="falldown"]`).boundingBox();
  const density = await page.evaluate("devicePixelRatio");
  const { x, y, width } = fitPicture(zone, density);
  const [left, top, size] = [x, y, width].map((length) => Math.round(length * density));
  const scale = size / FIELD;
  const png = (await page.screenshot()).toBase64();
  const wrong = await page.evaluate(async ({ png, colours, left, top, size, scale }) => {
    const brush = new OffscreenCanvas(size, size).getContext("2d");
    const bytes = Uint8Array.from(atob(png), (mark) => mark.charCodeAt(0));
    brush.drawImage(await createImageBitmap(new Blob([bytes])), -left, -top);
    const seen = new DataView(brush.getImageData(0, 0, size, size).data.buffer);
    let count = 0;
    for (let i = 0; i < size * size; i++) {
      const cell = Math.floor(i / size / scale) * (size / scale) + Math.floor(i % size / scale);
      if (seen.getUint32(4 * i) >>> 8 !== colours[cell]) count++;
    }
    return count;
  }, { png, colours, left, top, size, scale });
  assert.equal(wrong, 0, `${wrong} wrong pixels at ${JSON.stringify(page.viewportSize())}`);
  return scale;
}

function modelRun(rules, seconds) {
  const model = createFalldownPlayer(MODELS.expert, createRandom(1));
  return playOut(startSession(rules, 3), model, seconds * TICKS_PER_SECOND);
}

/** Opens the page on a run that an earlier visit left unfinished. */
function resume(site, session, origin, options) {
  const save = { version: 1, data: { replay: makeReplay(session.recording), origin } };
  const localStorage = [{ name: "letter-rain/game", value: JSON.stringify(save) }];
  const storageState = {
    cookies: [],
    origins: [{ origin: new URL(site.url).origin, localStorage }],
  };
  return site.open("/", { ...options, storageState });
}

siteTest("the picture is scaled by whole numbers, with hard edges, in any window", async (site) => {
  const colours = new Film(startSession(SPELLDOWN, 1)).colours();
  // For each density: a window's width and height, and the scale that fits it.
  const cases = [
    [1, [[1001, 703, 9], [333, 777, 4]]],
    [1.25, [[911, 617, 9], [844, 390, 7]]],
    [2.625, [[411, 731, 15], [731, 411, 15]]],
  ];
  for (const [deviceScaleFactor, windows] of cases) {
    const page = await site.open("/?game=spelldown&seed=1&edition=2", {
      ...SMALL,
      deviceScaleFactor,
    });
    for (const [width, height, scale] of windows) {
      await resize(page, width, height);
      assert.equal(await assertShows(page, colours), scale);
    }
    await page.close();
  }
});

siteTest("the picture honours the options, and serves a ghost and a replay", async (site) => {
  const preferences = { highContrast: true, lowerCase: true };
  const style = { isStill: true, highContrast: true, font: LOWER_CASE };
  const friend = modelRun(SPELLDOWN, 20);
  const ghost = new Playback(friend.recording, edition);
  const film = new Film(startSession(SPELLDOWN, 3), style);
  const origin = { kind: "challenge", replay: makeReplay(friend.recording) };
  const options = { ...SMALL, preferences, reducedMotion: "reduce" };
  const page = await resume(site, film.session, origin, options);
  await press(page, "Continue");

  // Just after a ball is lost the picture would be shaking, and full of particles.
  film.runUntil("life-lost");
  film.run(10);
  const { ticks } = film.session;
  ghost.advanceTo(ticks);
  await advance(page, (ticks + 0.5) * TICK_MS);
  await assertShows(page, film.colours(ghost.session.state));
  assert.equal(await valueOf(page, "Ghost"), String(ghost.session.state.score));
  await assertAccessible(page);

  await advance(page, 20_000, 240);
  await press(page, "Watch");
  await page.locator(".viewer").waitFor();
  await page.keyboard.down("KeyA");
  await advance(page, (ticks + 0.5) * TICK_MS);
  await assertShows(page, film.colours());
  assert.equal(await page.getByRole("button", { name: /^Bank/ }).count(), 0);
});

siteTest("a reload resumes paused, and the page tells what the picture shows", async (site) => {
  const session = modelRun(SPELLDOWN, 41);
  const { state } = session;
  const page = await resume(site, session, { kind: "link" });
  await press(page, "How to play");
  const legend = await Promise.all(
    ["Power-ups", "Power-downs", "Traps"].map((label) => itemsOf(page, label)),
  );
  assert.deepEqual(legend.map(({ length }) => length), [5, 2, 3]);
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  await press(page, "Continue");

  const values = () =>
    Promise.all(["Score", "Level", "Lives", "Word"].map((label) => valueOf(page, label)));
  const expected = () =>
    [state.score, state.level, state.lives, state.word.toUpperCase()].map(String);
  assert.deepEqual(await values(), expected());
  assert.deepEqual(
    await itemsOf(page, "Letters"),
    nextRowOf(state).gaps.map(({ letter }) => letter.toUpperCase()),
  );
  assert.equal((await itemsOf(page, "Words formed")).length, state.words.length);
  await assertAccessible(page);

  await advance(page, 8000, 240);
  const before = await values();
  assert.notDeepEqual(before, expected());
  await visit(page);
  await page.getByRole("heading", { name: "Paused" }).waitFor();
  await advance(page, 20_000, 5000);
  await press(page, "Continue");
  assert.deepEqual(await values(), before);
});

siteTest("after a pause the rows wait a moment, or until the player steers", async (site) => {
  const film = new Film(startSession(FALLDOWN, 3));
  film.runUntil("life-lost");
  const { session } = film;
  const doomed = playOut(startSession(FALLDOWN, 3), () => [], session.ticks - 2);
  for (const [key, wait] of [["KeyX", 1000], ["ArrowLeft", 100]]) {
    const page = await resume(site, doomed, { kind: "link" }, SMALL);
    await press(page, "Continue");
    await advance(page, wait - 50, 50);
    await page.keyboard.down(key);
    assert.equal(await valueOf(page, "Lives"), "3");
    await advance(page, 200, 50);
    assert.equal(await valueOf(page, "Lives"), "2");
  }
});
