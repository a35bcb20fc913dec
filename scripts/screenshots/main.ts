import { mkdirSync } from "node:fs";
import type { Browser, Page } from "playwright-core";
import { testServer } from "../../game/server/testing.ts";
import { fromRoot } from "../paths.ts";
import { parseFlags, runMain } from "../run_main.ts";
import { launchChromium } from "../test/browser.ts";
import { advance, dealtLetters, press, Site, typeWord, withSite } from "../test/page.ts";
import { bestInSky, openRain } from "../test/rain.ts";
import { teachClass } from "./class_scene.ts";

const HELP = `Usage: deno task screenshots

Takes the README's pictures again, by playing fixed seeds in Chromium.`;

const FOLDER = fromRoot("docs", "pictures");

/** Long enough for a tile to fly to its place. */
const SETTLE_MS = 400;

async function save(page: Page, name: string): Promise<void> {
  await advance(page, SETTLE_MS, 16);
  const path = `${FOLDER}/${name}.jpg`;
  await page.screenshot({ path, quality: 82, animations: "disabled" });
  console.error(`Wrote docs/pictures/${name}.jpg`);
}

async function rain(site: Site): Promise<void> {
  const page = await openRain(site, "", { preferences: { muted: false, music: 0 } });
  for (let turn = 0; turn < 4; turn++) {
    await typeWord(page, await bestInSky(page));
    await advance(page, 5600);
  }
  await page.keyboard.type(await bestInSky(page));
  await advance(page, 1800);
  await save(page, "rain");
}

async function storm(site: Site): Promise<void> {
  const page = await site.open("/?game=storm&seed=3&edition=2");
  await dealtLetters(page);
  await advance(page, 35_000, 250);
  await typeWord(page, await bestInSky(page));
  await advance(page, 6000);
  await page.keyboard.type(await bestInSky(page));
  await advance(page, 1500);
  await save(page, "storm");
}

async function hand(site: Site): Promise<void> {
  const page = await site.open("/?game=hand&letters=lyabwil");
  await page.getByRole("list", { name: "Letters" }).waitFor({ state: "attached" });
  await advance(page, 2000);
  await page.keyboard.type("wall");
  await save(page, "hand");
}

async function spelldown(site: Site): Promise<void> {
  const page = await site.open("/?game=spelldown&seed=1&edition=2");
  await page.getByRole("button", { name: "Pause" }).waitFor();
  await advance(page, 4000);
  for (const key of ["ArrowLeft", "ArrowRight", "ArrowLeft"]) {
    await page.keyboard.down(key);
    await advance(page, 2500);
    await page.keyboard.up(key);
  }
  await save(page, "spelldown");
}

async function grid(browser: Browser): Promise<void> {
  await using server = await testServer({}, Date.UTC(2027, 0, 4, 9));
  const link = await teachClass(server);
  const page = await new Site(browser, server.url).open(link);
  await press(page, "Results");
  await page.getByRole("table", { name: "Weeks" }).waitFor();
  await save(page, "class");
}

await runMain(async (args) => {
  parseFlags(HELP, { args });
  mkdirSync(FOLDER, { recursive: true });
  await using browser = await launchChromium();
  await withSite(browser, async (site) => {
    for (const scene of [rain, storm, hand, spelldown]) await scene(site);
  });
  await grid(browser);
});
