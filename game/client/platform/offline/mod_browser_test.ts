import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { staticFiles } from "../../../../scripts/pack/contents.ts";
import { DIST_DIR, fromRoot } from "../../../../scripts/paths.ts";
import { browserTest } from "../../../../scripts/test/browser.ts";
import {
  advance,
  chooseGame,
  itemsOf,
  press,
  pressOnTitle,
  Site,
  until,
  untilKeptOffline,
  valueOf,
  visit,
} from "../../../../scripts/test/page.ts";
import { hostFiles } from "../../../../scripts/test/static_host.ts";
import { startServer } from "../../../server/serve.ts";

const RELEASED_LINK = fromRoot("game", "formats", "samples", "hand.link");
const WITH_WORKER = { serviceWorkers: "allow", viewport: { width: 800, height: 600 } };

function releaseOf(page) {
  return page.evaluate(() => JSON.parse(document.getElementById("release").textContent).id);
}

async function playWaybill(page) {
  await page.getByLabel("Letters", { exact: true }).waitFor();
  await page.locator("body").pressSequentially("waybill\n");
  await press(page, "End");
  assert.equal(await valueOf(page, "Score"), "155");
}

async function playEachGame(page, root) {
  await visit(page, `${root}?game=rain&seed=1`);
  await advance(page, 8000, 250);
  const [[letter]] = await itemsOf(page, "Letters");
  await page.locator("body").press(letter);
  assert.equal(await valueOf(page, "Word"), letter);

  await visit(page, `${root}?game=hand&letters=waybill`);
  await playWaybill(page);

  await visit(page, `${root}?game=falldown&seed=1`);
  await advance(page, 60_000, 250);
  await page.getByRole("heading", { name: "Game Over" }).waitFor();
}

/** The same site as a later build would write it: every script has a new name. */
function nextRelease(files, id) {
  const rewrite = (text) => text.replace(/(-[A-Z0-9]{8})\.js/g, "$1-2.js").replaceAll(id, "next");
  return Object.fromEntries(
    Object.entries(files).map(([path, bytes]) =>
      /\.(js|html)$/.test(path)
        ? [rewrite(path), rewrite(new TextDecoder().decode(bytes))]
        : [path, bytes]
    ),
  );
}

browserTest("after one visit, every game plays with the network off", async (browser) => {
  const server = await startServer({ port: 0, dataFile: ":memory:", distDir: DIST_DIR });
  try {
    const site = new Site(browser, server.url);
    const page = await site.open("/", WITH_WORKER);
    await untilKeptOffline(page);
    const devTools = await page.context().newCDPSession(page);
    assert.deepEqual((await devTools.send("Page.getAppManifest")).errors, []);

    await server.close();
    await devTools.send("Network.clearBrowserCache");
    await page.context().setOffline(true);
    const failed = new Set();
    page.on("requestfailed", (request) => {
      // Going on to the next game cancels what the last one was still loading.
      if (request.failure().errorText === "net::ERR_ABORTED") return;
      failed.add(new URL(request.url()).pathname);
    });
    await playEachGame(page, "/");
    assert.deepEqual([...failed].filter((path) => !path.startsWith("/api/")), []);
    // A run of the first release needs the first edition, as dailies do until they change over.
    await visit(page, `/${new URL(readFileSync(RELEASED_LINK, "utf8").trim(), server.url).hash}`);
    await page.getByRole("button", { name: /^Watch/ }).waitFor();
    assert.deepEqual(site.problems.filter((text) => !/ERR_INTERNET_DISCONNECTED/.test(text)), []);
  } finally {
    await server.close();
  }
});

browserTest(
  "offline, games play in a language that is kept, and Falldown in any",
  async (browser) => {
    await using host = hostFiles(staticFiles());
    const site = new Site(browser, host.url);
    const page = await site.open("/?game=hand&language=fr", WITH_WORKER);
    await untilKeptOffline(page);
    await page.context().setOffline(true);
    host.files = {};
    await press(page, "Pause");
    await press(page, "Quit");

    await visit(page, "/?game=falldown&seed=1");
    await page.getByLabel("Lives").waitFor();
    await page.keyboard.press("Escape");
    await press(page, "Quit");
    await visit(page, "/");
    await page.keyboard.press("Escape");
    await chooseGame(page, "Hand");
    await press(page, "Play");
    await page.getByText("English is not on this device yet, so this game is in Français.").first()
      .waitFor();
    await page.getByLabel("Letters", { exact: true }).waitFor();
  },
);

browserTest("an update waits for the game to end, and then clears up", async (browser) => {
  await using host = hostFiles(staticFiles());
  const site = new Site(browser, host.url);
  const page = await site.open("/?game=hand&letters=waybill", WITH_WORKER);
  await untilKeptOffline(page);
  const first = await releaseOf(page);

  host.files = nextRelease(host.files, first);
  await page.evaluate(() =>
    new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error("No update was announced")), 60_000);
      navigator.serviceWorker.addEventListener("message", () => resolve());
      document.dispatchEvent(new Event("visibilitychange"));
    })
  );
  await playWaybill(page);
  // The replay screen is a script that this tab has not loaded, and that the host has no longer.
  await press(page, "Watch");
  await page.getByRole("slider").waitFor();
  await page.keyboard.press("Escape");
  assert.equal(await releaseOf(page), first);

  await Promise.all([page.waitForEvent("load"), press(page, "Main menu")]);
  assert.equal(await releaseOf(page), "next");
  await visit(page);
  await page.evaluate(async () => {
    for (let tries = 0; tries < 1000 && (await caches.keys()).length > 1; tries++) {
      await new Promise((next) => setTimeout(next, 20));
    }
  });
  assert.deepEqual(await page.evaluate(() => caches.keys()), [`letter-rain ${host.url} next`]);
  assert.deepEqual([site.problems, host.missed], [[], []]);
});

browserTest("with no worker, an open tab still has its code after a deploy", async (browser) => {
  await using host = hostFiles(staticFiles());
  const site = new Site(browser, host.url);
  const device = await site.device();
  await device.addInitScript(`globalThis.loaded = new Set();
    document.addEventListener("load", ({ target }) => loaded.add(target.href), true);`);
  const page = await device.newPage();
  await visit(page, "/?game=hand&letters=waybill");
  await until(
    page,
    `JSON.parse(document.getElementById("release").textContent).files
      .every((path) => !path.endsWith(".js") || loaded.has(new URL(path, location).href))`,
  );

  host.files = nextRelease(host.files, await releaseOf(page));
  await playWaybill(page);
  await press(page, "Watch");
  await page.getByRole("slider").waitFor();
  assert.deepEqual([site.problems, host.missed], [[], []]);
});

browserTest("a static host serves it from any folder, with nothing online", async (browser) => {
  await using host = hostFiles(staticFiles(), "/jeux d'été/v1.0/");
  const site = new Site(browser, host.url);
  const page = await site.open(host.url, WITH_WORKER);
  await pressOnTitle(page, "Friends");
  await page.getByLabel("Code or link").waitFor();
  assert.doesNotMatch(await page.locator("#app").innerText(), /duel|party/i);
  await pressOnTitle(page, "Leaderboards");
  assert.doesNotMatch(await page.locator("#app").innerText(), /all time|shared|server/i);
  await untilKeptOffline(page);
  await page.context().setOffline(true);
  host.files = {};
  await visit(page, `${host.url}index.html?game=hand&letters=waybill`);
  await playWaybill(page);
  assert.doesNotMatch(await page.locator("#app").innerText(), /ranked|shared|server/i);
  assert.deepEqual([site.problems, host.missed], [[], []]);
});

browserTest("it plays in another site's frame, and takes the keys on a click", async (browser) => {
  await using host = hostFiles(staticFiles(), "/html/1234/");
  await using portal = hostFiles({
    "index.html": `<link rel="icon" href="data:,"><input autofocus aria-label="Comment">
      <iframe width="780" height="540" src="${host.url}index.html?game=hand&letters=waybill"
        sandbox="allow-scripts allow-same-origin" allow="autoplay; gamepad 'none'"></iframe>`,
  });
  const site = new Site(browser, portal.url.replace("127.0.0.1", "localhost"));
  const page = await site.open("/", { ...WITH_WORKER, preferences: { muted: false } });
  const [, frame] = page.frames();
  await frame.getByLabel("Letters", { exact: true }).waitFor();
  await page.getByLabel("Comment").click();
  await press(frame, "Shuffle");
  await page.keyboard.type("waybill\n");
  await press(frame, "End");
  assert.equal(await valueOf(frame, "Score"), "155");
  assert.equal(await page.getByLabel("Comment").inputValue(), "");

  await playEachGame(frame, host.url);
  assert.deepEqual([site.problems, host.missed, portal.missed], [[], [], []]);
});
