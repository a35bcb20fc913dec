/** Opens the built game in a browser, for tests and screenshots. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type {
  Browser,
  BrowserContext,
  BrowserContextOptions,
  Locator,
  Page,
} from "playwright-core";
import { GAME_IDS } from "../../game/rules/games.ts";
import { startServer } from "../../game/server/serve.ts";
import { DIST_DIR } from "../paths.ts";
import { browserTest } from "./browser.ts";
import { HELD_CLOCK } from "./held_clock.ts";

export const DESKTOP: BrowserContextOptions = { viewport: { width: 1280, height: 720 } };
export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
};

export interface DeviceOptions extends BrowserContextOptions {
  /** Let frames come by themselves, rather than from `advance`, and let panels slide in. */
  readonly realTime?: boolean;
  /** Options as if saved by an earlier visit. By default: muted, and every game already taught. */
  readonly preferences?: Readonly<Record<string, unknown>> | null;
}

/**
 * A script for a page, which ends transitions and the animations that bring things in. A click
 * waits for them, and their frames are drawn in software. Their events come a frame late, and a
 * test may measure a new panel before then, so changes to the page are watched too.
 */
const NO_ENTRANCES = `{
  const finish = () => {
    for (const animation of document.getAnimations()) {
      const isEntrance = ["rise", "fall", "pop", "surface", "take-place"].includes(animation.animationName);
      if (isEntrance || animation instanceof CSSTransition) animation.finish();
    }
  };
  for (const type of ["animationstart", "transitionrun"]) addEventListener(type, finish, true);
  new MutationObserver(finish).observe(document, { subtree: true, childList: true, attributeFilter: ["class"] });
}`;

/** A script for a page, which gives it a worker that does nothing. */
const IDLE_WORKER = `try {
  navigator.serviceWorker.register = async () => ({ active: {}, update: async () => {} });
} catch {}`;

/** A script for a page, which saves `preferences` as an earlier visit would have. */
export function savingOptions(preferences: Readonly<Record<string, unknown>>): string {
  const save = JSON.stringify({
    version: 1,
    data: { muted: true, taught: GAME_IDS, ...preferences },
  });
  return `try { localStorage["letter-rain/options"] ??= ${JSON.stringify(save)} } catch {}`;
}

/** A server of the test's own, and the browser to visit it with. */
export class Site {
  /** Every console error and warning, and every uncaught error. Any left here fail the test. */
  readonly problems: string[] = [];
  /** Spare a page whose worker is blocked from fetching all of the code, as it would after 5 s. */
  skipsPreload = false;

  constructor(readonly browser: Browser, readonly url: string) {}

  /** A device with its own storage. */
  async device(options: DeviceOptions = {}): Promise<BrowserContext> {
    const { realTime, preferences = {}, ...rest } = options;
    const context = await this.browser.newContext({
      ...DESKTOP,
      baseURL: this.url,
      serviceWorkers: "block",
      ...rest,
    });
    if (!realTime) await context.addInitScript(HELD_CLOCK + NO_ENTRANCES);
    if (this.skipsPreload && !rest.serviceWorkers) await context.addInitScript(IDLE_WORKER);
    if (preferences) await context.addInitScript(savingOptions(preferences));
    context.on("weberror", (error) => this.problems.push(String(error.error().stack)));
    context.on("console", (message) => {
      // These two come from software rendering and from Playwright, not from the page.
      if (/GPU stall|Service Worker registration blocked/.test(message.text())) return;
      if (["error", "warning"].includes(message.type())) this.problems.push(message.text());
    });
    return context;
  }

  /** Opens `path` on a new device, and waits until it has loaded. */
  async open(path = "/", options: DeviceOptions = {}): Promise<Page> {
    const page = await (await this.device(options)).newPage();
    await visit(page, path);
    return page;
  }
}

/** Goes to `path`, or reloads, and waits until the game has loaded. */
export async function visit(page: Page, path?: string): Promise<void> {
  await (path === undefined ? page.reload() : page.goto(path));
  await page.locator(".loading").waitFor({ state: "detached" });
}

/** Waits until `expression` is true in the page. The drivers' own waits need animation frames. */
export async function until(
  page: { evaluate(expression: string): Promise<unknown> },
  expression: string,
): Promise<void> {
  const deadline = Date.now() + 30_000;
  while (!await page.evaluate(`Boolean(${expression})`)) {
    assert.ok(Date.now() < deadline, `This never became true: ${expression}`);
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}

/** Waits until the service worker has all that the games need, and is in charge of the page. */
export async function untilKeptOffline(page: Page): Promise<void> {
  await page.evaluate(`navigator.serviceWorker.controller ? 0 : new Promise((resolve, reject) => {
    navigator.serviceWorker.addEventListener("controllerchange", () => resolve());
    setTimeout(() => reject(new Error("No service worker took charge")), 60_000);
  })`);
}

/** Serves `dist/` with an empty store while `body` runs. */
export async function withSite<T>(browser: Browser, body: (site: Site) => Promise<T>): Promise<T> {
  const server = await startServer({ port: 0, dataFile: ":memory:", distDir: DIST_DIR });
  const site = new Site(browser, server.url);
  try {
    const result = await body(site);
    assert.deepEqual(site.problems, []);
    return result;
  } finally {
    await Promise.all(browser.contexts().map((context) => context.close()));
    await server.close();
  }
}

export function siteTest(
  name: string,
  body: (site: Site) => Promise<void>,
  args?: readonly string[],
): void {
  browserTest(name, (browser) =>
    withSite(browser, (site) => {
      site.skipsPreload = true;
      return body(site);
    }), args);
}

/** Lets `ms` of game time pass, in frames of `frameMs`. Only the last frame is really drawn. */
export async function advance(page: Page, ms: number, frameMs = 100): Promise<void> {
  await page.evaluate(`advanceClock(${ms}, ${frameMs})`);
}

/**
 * Resizes the window, and draws a frame at the new size. Kaboom learns of it from an observer, which
 * runs on the browser's own frames, so no count of the held clock's frames is sure to be enough.
 */
export async function resize(page: Page, width: number, height: number): Promise<void> {
  await page.setViewportSize({ width, height });
  const fits = `[${width}, ${height}].map((side) => Math.round(side * devicePixelRatio)).join() ===
    ["width", "height"].map((side) => document.querySelector("canvas")[side]).join()`;
  await until(page, `(advanceClock(1, 1), ${fits})`);
  await advance(page, 1);
}

/** The text of the value labelled `label`. */
export async function valueOf(page: Page, label: string): Promise<string> {
  return await page.getByLabel(label, { exact: true }).textContent() ?? "";
}

/** The texts of the items in the list labelled `label`. */
export function itemsOf(page: Page, label: string): Promise<string[]> {
  return page.getByRole("list", { name: label, exact: true }).getByRole("listitem")
    .allTextContents();
}

const buttonOn = (page: Page, name: string | RegExp): Locator =>
  page.getByRole("button", { name, exact: true });

/** The presses that lead from the title to what is behind its menus. */
const ROUTES: Readonly<Record<string, readonly (string | RegExp)[]>> = {
  "Today": [/^Today/],
  "Duel": ["Friends", "Duel a friend"],
  "My lists": ["Teachers", "My lists"],
  "New class": ["Teachers", "New class"],
  ...Object.fromEntries(
    ["Word book", "Leaderboards", "How to play", "Options", "Credits"]
      .map((name) => [name, ["More", name]]),
  ),
};

/** Presses a button. If it is behind one of the title's menus, this goes through the menu. */
export async function press(page: Page, button: string): Promise<void> {
  const target = buttonOn(page, button);
  if (button in ROUTES) {
    await target.or(page.locator(".screen.title, .doors")).first().waitFor();
    if (await target.count() === 0) return await pressOnTitle(page, button);
  }
  await target.click();
}

/** Waits for the title, leaving any of its three menus. */
export async function untilTitle(page: Page): Promise<void> {
  await page.locator(".screen.title, .doors").waitFor();
  if (await page.locator(".doors").count() > 0) await page.keyboard.press("Escape");
  await page.locator(".screen.title").waitFor();
}

/** Presses one of the title's buttons, or one behind its menus, and waits for its screen. */
export async function pressOnTitle(page: Page, button: string): Promise<void> {
  await untilTitle(page);
  // Rooms are hosted, found and listed on the Teachers menu itself.
  const route = ROUTES[button] ?? [button === "Rooms" ? "Teachers" : button];
  for (const name of route) await buttonOn(page, name).click();
  if (button in ROUTES) await page.locator(".panel:not(.doors)").waitFor();
}

/** The games that are on another's card. */
const VARIANT_OF: Readonly<Record<string, string>> = { Storm: "Rain", Spelldown: "Falldown" };

/** Presses a game's card and waits for its setup. Until that loads, "Play" is the title's. */
export async function chooseGame(page: Page, name: string): Promise<void> {
  const card = VARIANT_OF[name];
  if (await page.locator(".doors").count() > 0) await untilTitle(page);
  const isOnTitle = card && await page.locator(".panel").count() === 0;
  if (isOnTitle) await chooseGame(page, card);
  await buttonOn(page, new RegExp(`^${name}`)).click();
  await page.locator(isOnTitle ? `.${name.toLowerCase()}-setup` : ".setup").waitFor();
}

/** Fails if axe finds a WCAG 2.2 AA violation on the page as it stands. */
export async function assertAccessible(page: Page): Promise<void> {
  const source = readFileSync(fileURLToPath(import.meta.resolve("axe-core")), "utf8");
  const violations = await page.evaluate(`(async () => {
    if (!globalThis.axe) { ${source} }
    for (const animation of document.getAnimations()) try { animation.finish() } catch {}
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await axe.run({ runOnly });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + ": " + html));
  })()`);
  assert.deepEqual(violations, []);
}

/** The texts that run off the side of the screen, or out of their own box. */
export function spillsOn(page: Page): Promise<string[]> {
  return page.evaluate(`[...document.querySelectorAll("#app *")].filter((element) => {
    const hasText = [...element.childNodes].some((node) => node.data?.trim());
    const { left, right, width } = element.getBoundingClientRect();
    if (!hasText || width <= 1 || element.closest(".unseen, svg, select")) return false;
    return left < -1 || right > innerWidth + 1 || element.scrollWidth > Math.ceil(width) + 1;
  }).map((element) => element.textContent)`);
}

/** The letters in sight, in the order of their list: in Rain, lowest first. */
export async function lettersOn(page: Page): Promise<string> {
  return (await itemsOf(page, "Letters")).map((item) => item.charAt(0).toLowerCase()).join("");
}

/** The same, once a game has begun. */
export async function dealtLetters(page: Page): Promise<string> {
  await page.getByRole("list", { name: "Letters" }).waitFor({ state: "attached" });
  return await lettersOn(page);
}

export async function typeWord(page: Page, word: string): Promise<void> {
  await page.keyboard.type(word);
  await page.keyboard.press("Enter");
}

/** Presses a button that saves a file, and gives the file. */
export async function download(
  page: Page,
  button: string,
): Promise<{ name: string; text: string }> {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return { name: file.suggestedFilename(), text: await Deno.readTextFile(await file.path()) };
}

export async function untilHeading(page: Page, name: string): Promise<void> {
  await page.getByRole("heading", { name, exact: true }).waitFor({ state: "attached" });
}

export async function choose(page: Page, option: string): Promise<void> {
  await page.getByRole("radio", { name: option, exact: true }).check();
}
