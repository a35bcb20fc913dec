/** Runs tests in the Firefox that is installed. Playwright drives only its own build of it. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { type Browser, launch, type Page } from "puppeteer-core";
import { startServer } from "../../game/server/serve.ts";
import { DIST_DIR } from "../paths.ts";
import { findOnPath, findProgram, skipWithout } from "./browser.ts";
import { startXvfb } from "./display.ts";
import { HELD_CLOCK } from "./held_clock.ts";
import { asOldest } from "./oldest.ts";
import { savingOptions, until } from "./page.ts";
import { NO_VOICES } from "./speech.ts";

const NO_FIREFOX = "No Firefox was found. Install it, or set FIREFOX_PATH to it.";
const NO_DISPLAY = "Firefox has WebGL only on a display. Install Xvfb, or set DISPLAY.";

/** What Firefox logs of a file that was still on its way when its page was left. */
const CANCELLED = "A ServiceWorker intercepted the request and encountered an unexpected error";

function findFirefox(): string | undefined {
  return findProgram("FIREFOX_PATH", {
    commands: ["firefox-esr", "firefox"],
    macApps: ["/Applications/Firefox.app/Contents/MacOS/firefox"],
    windowsApps: ["Mozilla Firefox/firefox.exe"],
  });
}

function hasDisplay(): boolean {
  return Deno.build.os !== "linux" || ["DISPLAY", "WAYLAND_DISPLAY"].some((n) => Deno.env.get(n));
}

/** Keeps a Firefox open while `body` runs. */
export async function withFirefox<T>(body: (browser: Browser) => Promise<T>): Promise<T> {
  const executablePath = findFirefox();
  if (!executablePath) throw new Error(NO_FIREFOX);
  await using display = hasDisplay() ? undefined : await startXvfb();
  await using browser = await launch({
    browser: "firefox",
    executablePath,
    headless: false,
    defaultViewport: { width: 1280, height: 720 },
    env: { ...Deno.env.toObject(), ...display && { DISPLAY: display.name } },
    extraPrefsFirefox: { "webgl.force-enabled": true },
    timeout: 90_000,
  });
  return await body(browser);
}

/** A test with a Firefox of its own. */
export function firefoxTest(name: string, body: (browser: Browser) => Promise<void>): void {
  const skip = skipWithout(findFirefox(), NO_FIREFOX) ||
    !hasDisplay() && skipWithout(findOnPath(["Xvfb"]), NO_DISPLAY);
  test(name, { skip }, () => withFirefox(body));
}

/** Goes to a path of the game, and waits until it has loaded. */
export type Visit = (path: string) => Promise<void>;

/**
 * Like `siteTest`: a server, a held clock, and a failure if the page logs an error. The page has
 * no voice, and only the built-ins of the oldest Firefox that we support.
 */
export function firefoxSiteTest(
  name: string,
  body: (page: Page, visit: Visit) => Promise<void>,
): void {
  firefoxTest(name, async (browser) => {
    const server = await startServer({ port: 0, dataFile: ":memory:", distDir: DIST_DIR });
    try {
      const problems: string[] = [];
      let isLeaving = false;
      const note = (text: string): void => {
        if (!(isLeaving && text.includes(CANCELLED))) problems.push(text);
      };
      const page = await browser.newPage();
      page.on("pageerror", (error) => note(String(error)));
      page.on("console", (message) => {
        if (["error", "warn"].includes(message.type())) note(message.text());
      });
      await page.evaluateOnNewDocument(
        HELD_CLOCK + NO_VOICES + savingOptions({}) + asOldest("firefox"),
      );
      await body(page, async (path) => {
        isLeaving = true;
        await page.goto(server.url + path);
        isLeaving = false;
        await until(page, `!document.querySelector(".loading")`);
      });
      assert.deepEqual(problems, []);
    } finally {
      await server.close();
    }
  });
}
