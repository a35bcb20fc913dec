import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import type { Page } from "playwright-core";
import { Site, untilKeptOffline } from "../../test/page.ts";

/** In bytes. */
export const BUDGETS = { english: 420_000, otherLanguage: 550_000, secondVisit: 5_000 } as const;

export function firstVisitBudget(language: string): number {
  return language === "en" ? BUDGETS.english : BUDGETS.otherLanguage;
}

/** What a server sent down the wire, headers too, and the path of every request. */
interface Transfer {
  bytes: number;
  paths: string[];
}

/** Stands between a browser and its site, and counts. `body` is given the site as seen through it. */
async function metered(
  { browser, url }: Site,
  body: (site: Site, transfer: Transfer) => Promise<void>,
): Promise<Transfer> {
  const { hostname, port } = new URL(url);
  const transfer: Transfer = { bytes: 0, paths: [] };
  const sockets: Socket[] = [];
  const relay = createServer((client) => {
    const server = connect(Number(port), hostname);
    client.pipe(server).pipe(client);
    server.on("data", ({ length }) => transfer.bytes += length);
    client.on("data", (data) => transfer.paths.push(...`${data}`.match(/\S+(?= HTTP\/1)/g) ?? []));
    server.on("error", () => client.destroy());
    client.on("error", () => server.destroy());
    sockets.push(client, server);
  });
  await once(relay.listen(0, hostname), "listening");
  try {
    const address = relay.address() as AddressInfo;
    await body(new Site(browser, `http://${hostname}:${address.port}`), transfer);
    return transfer;
  } finally {
    relay.close();
    for (const socket of sockets) socket.destroy();
  }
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
export function measureFirstVisit(site: Site, language: string): Promise<Transfer> {
  return metered(site, async (site) => {
    const preferences = { taught: [], language };
    await using device = await site.device({
      locale: language,
      preferences,
      reducedMotion: "reduce",
    });
    await device.addInitScript(`{
      const real = setTimeout;
      globalThis.setTimeout = (task, ms) => ms > 2000 ? 0 : real(task, ms);
    }`);
    await enterRain(await device.newPage());
  });
}

/** What a player fetches on coming back, to the service worker's look for an update. */
export function measureSecondVisit(site: Site): Promise<Transfer> {
  return metered(site, async (site, transfer) => {
    await using device = await site.device({ serviceWorkers: "allow", reducedMotion: "reduce" });
    const first = await device.newPage();
    await first.goto("/");
    await untilKeptOffline(first);
    await first.close();

    Object.assign(transfer, { bytes: 0, paths: [] });
    const second = await device.newPage();
    await enterRain(second);
    await second.evaluate("navigator.serviceWorker.ready.then((it) => it.update()).then(() => {})");
  });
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
export async function measureTitle(site: Site): Promise<[title: number, files: number]> {
  await using device = await site.device({ realTime: true, preferences: null });
  await device.addInitScript(`new MutationObserver(() => {
    if (document.querySelector(".title .play")) globalThis.titleAt ??= performance.now();
  }).observe(document, { childList: true, subtree: true })`);
  const page = await device.newPage();
  const devTools = await device.newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", SLOW_LINE);
  await page.goto("/");
  await page.locator(".title .play").waitFor();
  return await page.evaluate(`[titleAt, Math.max(...performance.getEntriesByType("resource")
    .filter(({ name, responseEnd }) => /\\.(js|css|woff2)$/.test(name) && responseEnd < titleAt)
    .map(({ responseEnd }) => responseEnd))]`);
}
