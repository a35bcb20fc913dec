import type { Page } from "playwright-core";
import { Site, untilKeptOffline } from "../../test/page.ts";
import { startMeter } from "./meter.ts";

/** In bytes. */
export const BUDGETS = { english: 420_000, otherLanguage: 550_000, secondVisit: 5_000 } as const;

export function firstVisitBudget(language: string): number {
  return language === "en" ? BUDGETS.english : BUDGETS.otherLanguage;
}

export interface Transfer {
  readonly bytes: number;
  readonly paths: readonly string[];
}

/** Opens the front page, goes into Rain, and waits until nothing more is being fetched. */
async function enterRain(page: Page): Promise<void> {
  await page.goto("/");
  await page.locator(".title").waitFor();
  await page.keyboard.press("Enter");
  await page.locator("ul.unseen").waitFor({ state: "attached" });
  await page.waitForLoadState("networkidle");
}

/**
 * What a new player fetches before Rain can be played, with a browser in `language`. What the page
 * fetches later of its own accord is kept out of the count by having no sound, no service worker
 * and no long timers.
 */
export async function measureFirstVisit(
  { browser, url }: Site,
  language: string,
): Promise<Transfer> {
  using meter = await startMeter(url);
  const device = await new Site(browser, meter.url).device({
    locale: language,
    preferences: { taught: [], language },
    reducedMotion: "reduce",
  });
  await device.addInitScript(`{
    const real = setTimeout;
    globalThis.setTimeout = (task, ms) => ms > 2000 ? 0 : real(task, ms);
  }`);
  await enterRain(await device.newPage());
  await device.close();
  return meter;
}

/** A slow phone's line: 1.6 Mbit/s, and 150 ms for a round trip. */
const SLOW_LINE = {
  offline: false,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
  latency: 150,
};

/**
 * On a first visit over a slow line: the milliseconds until the title's Play can be pressed, and
 * until the last of the title's own files (page, styles, scripts and fonts) had come.
 */
export async function measureTitle(site: Site): Promise<{ title: number; files: number }> {
  const device = await site.device({ realTime: true, preferences: null });
  await device.addInitScript(`new MutationObserver(() => {
    if (document.querySelector(".title .play")) globalThis.titleAt ??= performance.now();
  }).observe(document, { childList: true, subtree: true })`);
  const page = await device.newPage();
  const devTools = await device.newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", SLOW_LINE);
  await page.goto("/");
  await page.locator(".title .play").waitFor();
  const times = await page.evaluate<{ title: number; files: number }>(`({
    title: titleAt,
    files: Math.max(...performance.getEntriesByType("resource")
      .filter(({ name, responseEnd }) => /\\.(js|css|woff2)$/.test(name) && responseEnd < titleAt)
      .map(({ responseEnd }) => responseEnd)),
  })`);
  await device.close();
  return times;
}

/** What a player fetches on coming back, to the service worker's look for an update. */
export async function measureSecondVisit({ browser, url }: Site): Promise<Transfer> {
  using meter = await startMeter(url);
  const device = await new Site(browser, meter.url).device({
    serviceWorkers: "allow",
    reducedMotion: "reduce",
  });
  const first = await device.newPage();
  await first.goto("/");
  await untilKeptOffline(first);
  await first.close();

  Object.assign(meter, { bytes: 0, paths: [] });
  const second = await device.newPage();
  await enterRain(second);
  await second.evaluate(
    "navigator.serviceWorker.ready.then((worker) => worker.update()).then(() => {})",
  );
  await device.close();
  return meter;
}
