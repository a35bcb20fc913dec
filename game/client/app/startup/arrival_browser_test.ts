import assert from "node:assert/strict";
import {
  advance,
  assertAccessible,
  dealtLetters,
  lettersOn,
  press,
  siteTest,
  typeWord,
  valueOf,
  visit,
} from "../../../../scripts/test/page.ts";
import { bestInSky, fillSky, openRain } from "../../../../scripts/test/rain.ts";

siteTest(
  "A dictionary or a game that does not arrive whole is named, and can be tried again",
  async (site) => {
    const page = await (await site.device()).newPage();
    await page.route("**/*.dawg", (route) => route.abort());
    await page.goto("/?game=rain");
    await page.getByRole("alert").getByText("did not load").waitFor();
    await assertAccessible(page);

    await page.route("**/*.dawg", async (route) => {
      const body = await (await route.fetch({ headers: { "Accept-Encoding": "identity" } })).body();
      await route.fulfill({ body: body.subarray(0, 1000) });
    });
    await press(page, "Try again");
    await page.getByRole("alert").getByText(/cut short/).waitFor();

    await page.unrouteAll();
    await press(page, "Try again");
    await page.getByText("Level 1 of 10").waitFor();

    await page.route("**/view-*.js", (route) => route.abort());
    await page.goto("/?game=hand");
    await page.getByRole("alert").getByText(/^The server cannot be reached/).waitFor();
    await page.keyboard.press("Escape");
    await page.getByRole("navigation", { name: "Games" }).waitFor();
    const failedLoads = site.problems.splice(0);
    assert.deepEqual(failedLoads.filter((problem) => !problem.includes("ERR_FAILED")), []);
  },
);

siteTest("A link that is wrong says how", async (site) => {
  const page = await (await site.device()).newPage();
  const faults = {
    "/?game=<i>chess</i>": 'There is no game "<i>chess</i>"',
    "/?game=listen": "Try rain, storm, hand, falldown or spelldown.",
    "/?game=rain&difficulty=silly": 'There is no difficulty "silly"',
    "/?game=rain&seed=-1": 'not "-1"',
    "/#list=list1": "word list link",
  };
  for (const [path, message] of Object.entries(faults)) {
    await visit(page, path);
    await page.getByRole("alert").getByText(message).waitFor();
  }
  await visit(page, "/?game=RAIN&difficulty=Hard");
  assert.notEqual(await valueOf(page, "Target"), "10");
});

siteTest("With no WebGL the page says so", async (site) => {
  const page = await site.open("/?game=rain");
  await page.getByRole("heading", { name: "Letter Rain needs WebGL" }).waitFor();
  await assertAccessible(page);
}, ["--disable-3d-apis"]);

siteTest("A lost picture pauses the level, and a reload resumes it", async (site) => {
  const page = await openRain(site);
  await typeWord(page, await bestInSky(page));
  const look = async () => [await valueOf(page, "Score"), await lettersOn(page)];
  const before = await look();

  await page.evaluate(`self.lost = document.querySelector("#stage canvas");
    lost.getContext("webgl").getExtension("WEBGL_lose_context").loseContext()`);
  await page.getByRole("heading", { name: "Paused" }).waitFor();
  await page.waitForFunction(
    () => ![null, self.lost].includes(document.querySelector("#stage canvas")),
    undefined,
    { polling: 20 },
  );
  await press(page, "Continue");
  assert.deepEqual(await look(), before);
  await advance(page, 1000);
  assert.equal(await valueOf(page, "Time left"), "54");
  const pixel = await page.evaluate(`{
    const brush = new OffscreenCanvas(1, 1).getContext("2d");
    brush.drawImage(document.querySelector("#stage canvas"), 0, 0);
    [...brush.getImageData(0, 0, 1, 1).data];
  }`);
  assert.ok(pixel[2] > pixel[0] + 20, `the night is blue again: ${pixel}`);
  const lossNotices = site.problems.splice(0);
  assert.deepEqual(lossNotices.filter((problem) => !problem.includes("CONTEXT_LOST")), []);

  const atReload = await look();
  await visit(page);
  await press(page, "Continue");
  assert.deepEqual(await look(), atReload);
  await fillSky(page);
  assert.equal(await valueOf(page, "Time left"), "45");
});

siteTest("Back goes one screen at a time, and neither it nor a link loses a run", async (site) => {
  const page = await site.open("/?game=hand&letters=waybill");
  const heading = (name) => page.getByRole("heading", { name, exact: true }).waitFor();
  const back = () => page.evaluate("history.back()");
  await page.getByRole("list", { name: "Letters" }).waitFor();
  await typeWord(page, "way");
  await back();
  await heading("Paused");
  await back();

  // A double click opens one screen, and its second half presses nothing there.
  await page.getByRole("button", { name: "Teachers" }).dblclick();
  await page.getByRole("button", { name: "My lists" }).dblclick();
  await page.getByRole("button", { name: "New list" }).dblclick({ delay: 50 });
  await heading("New list");
  await back();
  await heading("My lists");
  await back();
  await heading("Teachers");
  await back();
  await press(page, "Play");
  await page.getByRole("button", { name: "Continue" }).dblclick({ delay: 100 });
  await heading("Paused");
  await press(page, "Continue");
  await typeWord(page, "ill");

  await page.evaluate(`location.hash = "daily=rain"`);
  await heading("Today");
  await back();
  await press(page, "Play");
  await press(page, "Continue");
  assert.equal(await valueOf(page, "Score"), "36");
  await press(page, "Quit");
  await press(page, "Play");
  await press(page, "Continue");
  assert.equal(await valueOf(page, "Score"), "36");
});

siteTest("From the title, Back leaves the site", async (site) => {
  const page = await site.open("/");
  await page.keyboard.press("Escape");
  await page.getByRole("navigation", { name: "Games" }).waitFor();
  await page.evaluate("history.back()");
  await page.waitForURL("about:blank");
});

siteTest(
  "a link with a seed deals what it dealt in release 1, unless it names an edition",
  async (site) => {
    const page = await site.open("/?game=hand&seed=10");
    const released = await dealtLetters(page);
    assert.equal(released, "sliacre");
    await visit(page, "/?game=hand&seed=10&edition=2");
    assert.notEqual(await dealtLetters(page), released);
    await visit(page, "/?game=hand&seed=10&edition=99");
    await page.getByText('There is no edition "99"').waitFor();
  },
);

siteTest(
  "A visit opens with the focus on an unseen progress bar, which leaves late",
  async (site) => {
    const page = await (await site.device()).newPage();
    const { promise: mayArrive, resolve: letArrive } = Promise.withResolvers();
    await page.route("**/*.dawg", (route) => mayArrive.then(() => route.continue()));
    await page.goto("/?game=rain");
    const bar = page.getByRole("progressbar", { name: "Letter Rain" });
    await bar.and(page.locator(":focus")).waitFor();
    await assertAccessible(page);

    await bar.evaluate((bar) => {
      bar.onblur = () => setTimeout(() => globalThis.hasLingered = bar.isConnected);
    });
    letArrive();
    await page.locator(".hud").waitFor();
    await bar.waitFor({ state: "detached" });
    assert.equal(await page.evaluate("hasLingered"), true);
  },
);
