/** Plays Rain in a browser, as a player would: by what the page shows, with real keys. */
import type { Page } from "playwright-core";
import { ENGLISH } from "../../game/rules/language.ts";
import { openDictionary } from "../../wasm/mod.ts";
import { advance, type DeviceOptions, lettersOn, type Site, typeWord, valueOf } from "./page.ts";

const common = (await openDictionary()).tier("common");

/** The countdown, and long enough after it for the sky to fill. */
const FULL_SKY_MS = 9000;

/** The longest frame that the game takes whole. */
const LONG_FRAME_MS = 250;

/** Opens a level of Rain, and lets the sky fill. */
export async function openRain(site: Site, query = "", options?: DeviceOptions): Promise<Page> {
  const page = await site.open(`/?game=rain&seed=1&edition=2${query}`, options);
  await fillSky(page);
  return page;
}

export async function fillSky(page: Page): Promise<void> {
  await page.getByLabel("Target", { exact: true }).waitFor();
  await advance(page, FULL_SKY_MS, LONG_FRAME_MS);
}

/** The best common word in the sky, or "" if there is none. */
export async function bestInSky(page: Page): Promise<string> {
  return common.bestFrom(await lettersOn(page), ENGLISH.values) ?? "";
}

/** Types the best word of each sky until the target is met. */
export async function meetTarget(page: Page): Promise<void> {
  const target = Number(await valueOf(page, "Target"));
  while (Number(await valueOf(page, "Score")) < target) {
    await typeWord(page, await bestInSky(page));
    await advance(page, 3000, LONG_FRAME_MS);
  }
}

/** Lets the level's time run out, and waits for its scoreboard. */
export async function endLevel(page: Page): Promise<void> {
  await advance(page, Number(await valueOf(page, "Time left")) * 1000, LONG_FRAME_MS);
  await page.getByRole("heading", { name: /^Level \d+ (won|lost)/ }).waitFor();
}
