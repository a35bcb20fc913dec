/** What the browser tests of the online features share. Nothing else imports this. */
import assert from "node:assert/strict";
import type { BrowserContext, Page } from "playwright-core";
import { browserTest } from "../../../scripts/test/browser.ts";
import { tempFolder } from "../../../scripts/test/folder.ts";
import {
  advance,
  dealtLetters,
  type DeviceOptions,
  press,
  pressOnTitle,
  Site,
  typeWord,
  visit,
} from "../../../scripts/test/page.ts";
import { RANKED_HANDS } from "../../rules/hand/settings.ts";
import { edition } from "../../rules/testing.ts";
import type { ServerOptions } from "../../server/serve.ts";
import { type TestServer, testServer } from "../../server/testing.ts";

/** A name that the browser maps to loopback, but treats as any host on a home network. */
const NETWORK_NAME = "letter-rain.test";

/** Chromium logs these for a refusal or a lost connection, which tests bring about on purpose. */
const FAILED_REQUEST = /^Failed to load resource: (net::|the server responded with a status of 4)/;

/** The page's calendar runs on from `startsAt`, and is put forward with `skipAhead`. */
const movableDate = (startsAt: number): string =>
  `{
    const realNow = Date.now;
    Date.now = () => realNow() + ${startsAt - Date.now()} + Number(sessionStorage.ahead ?? 0);
  }`;

/** A site on plain HTTP under a network name, whose server can be stopped and started. */
export class OnlineSite extends Site {
  constructor(
    browser: Site["browser"],
    public server: TestServer,
    readonly options: Partial<ServerOptions>,
  ) {
    super(browser, server.url.replace("127.0.0.1", NETWORK_NAME));
  }

  /** Opens `path` on a new device whose calendar agrees with the server's. */
  override async open(path = "/", options: DeviceOptions = {}): Promise<Page> {
    const device = await this.device(options);
    return await this.openTab(device, path);
  }

  async openTab(device: BrowserContext, path = "/"): Promise<Page> {
    const page = await device.newPage();
    await page.addInitScript(movableDate(this.server.services.now()));
    page.setDefaultTimeout(20_000);
    await visit(page, path);
    return page;
  }

  /** Puts forward the calendars of the server and of `pages`. */
  async skipAhead(ms: number, ...pages: readonly Page[]): Promise<void> {
    this.server.pass(ms);
    for (const page of pages) {
      await page.evaluate(`sessionStorage.ahead = Number(sessionStorage.ahead ?? 0) + ${ms}`);
    }
  }

  /** Starts the server again, on the same port and the same data. */
  async restart(changes: Partial<ServerOptions> = {}): Promise<void> {
    await this.server.close();
    const port = Number(new URL(this.url).port);
    this.server = await testServer(
      { ...this.options, ...changes, port },
      this.server.services.now(),
    );
  }
}

export function onlineTest(
  name: string,
  body: (site: OnlineSite) => Promise<void>,
  startsAt: number = Date.UTC(2027, 2, 10, 12),
): void {
  browserTest(name, async (browser) => {
    using folder = tempFolder();
    const options = { dataFile: `${folder.path}/kv` };
    const site = new OnlineSite(browser, await testServer(options, startsAt), options);
    try {
      await body(site);
      assert.deepEqual(site.problems.filter((problem) => !FAILED_REQUEST.test(problem)), []);
    } finally {
      await Promise.all(browser.contexts().map((context) => context.close()));
      await site.server.close();
    }
  }, [`--host-resolver-rules=MAP ${NETWORK_NAME} 127.0.0.1`, "--no-proxy-server"]);
}

/** Types the longest common word of up to `longest` letters in sight, and gives it. */
export async function playWord(page: Page, longest = 15): Promise<string> {
  const [word = ""] = edition.words.tier("common").wordsFrom(await dealtLetters(page))
    .filter(({ length }) => length <= longest)
    .sort((a, b) => b.length - a.length);
  await typeWord(page, word);
  return word;
}

/** Plays one short word in Rain, too little to pass, and goes on to Game Over. Gives the word. */
export async function loseRain(site: OnlineSite, page: Page): Promise<string> {
  await page.getByLabel("Time left", { exact: true }).waitFor();
  await advance(page, 10_000, 250);
  const [word = ""] = edition.words.tier("common").wordsFrom(await dealtLetters(page))
    .filter((word) => /^[aeilnorstudg]{2,4}$/.test(word));
  await typeWord(page, word);
  await advance(page, 60_000, 250);
  await site.skipAhead(80_000, page);
  await press(page, "Continue");
  return word;
}

/** Plays the hands from `first` to the fifth, a word in each, and goes on to the closing screen. */
export async function playSeries(site: OnlineSite, page: Page, first = 1): Promise<void> {
  for (let hand = first; hand <= RANKED_HANDS; hand++) {
    await playWord(page);
    await finishHand(page, hand < RANKED_HANDS ? "New hand" : "End");
  }
  await site.skipAhead(60_000, page);
}

/** By keyboard, which unlike a click need not wait for the panel to settle. */
export async function finishHand(page: Page, button: string): Promise<void> {
  await page.keyboard.press(".");
  await page.getByRole("button", { name: button, exact: true }).press("Enter");
}

/** Waits until `text` is on the page. */
export async function sees(page: Page, text: string | RegExp): Promise<void> {
  await page.locator("#app > :not(.unseen)").getByText(text).first().waitFor();
}

export async function giveName(page: Page, name: string, button = "Save"): Promise<void> {
  await page.getByLabel("Your name").fill(name);
  await press(page, button);
}

/** The cells of the board in sight, row by row, once it has come. */
export async function boardOn(page: Page): Promise<string[][]> {
  const rows = page.getByRole("table", { name: "Leaderboard" }).locator("tbody tr");
  await rows.first().waitFor();
  return Promise.all(
    (await rows.all()).map((row) => row.locator("td:not(.watch)").allTextContents()),
  );
}

/** Goes back one screen, if any is open, and presses one of the title's buttons. */
export async function openFromTitle(page: Page, button: string): Promise<void> {
  await page.keyboard.press("Escape");
  await pressOnTitle(page, button);
}
