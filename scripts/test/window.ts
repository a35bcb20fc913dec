/** Chromium with its own window and screen. Playwright's windows never change size. */
import { test } from "node:test";
import { launch, type LaunchOptions, type Page } from "puppeteer-core";
import { startServer } from "../../game/server/serve.ts";
import { DIST_DIR } from "../paths.ts";
import { findOnPath, skipWithout } from "./browser.ts";
import { SCREEN } from "./display.ts";
import { savingOptions } from "./page.ts";

const NO_WINDOW = "It needs chromium or google-chrome on PATH.";
/**
 * Left to choose, Chromium tries the graphics drivers first and restarts its graphics process
 * when they fail. A page that opens meanwhile loses its WebGL, and its game pauses.
 */
const SOFTWARE_WEBGL = ["--enable-unsafe-swiftshader", "--use-angle=swiftshader"];

export function findWindowedChromium(): string | undefined {
  return findOnPath(["chromium", "chromium-browser", "google-chrome"]);
}

/** Keeps a server and a window open while `body` runs. Unless headless, `env` names a display. */
export async function withWindow(
  { headless = false, env, args = [] }: Pick<LaunchOptions, "headless" | "env" | "args">,
  body: (page: Page, url: string) => Promise<void>,
): Promise<void> {
  await using stack = new AsyncDisposableStack();
  const server = await startServer({ port: 0, dataFile: ":memory:", distDir: DIST_DIR });
  stack.defer(() => server.close());
  // Chromium refuses to start as root with its sandbox on.
  const sandbox = Deno.uid() === 0 ? ["--no-sandbox"] : [];
  const browser = stack.use(
    await launch({
      executablePath: findWindowedChromium(),
      headless,
      defaultViewport: null,
      args: [...sandbox, ...SOFTWARE_WEBGL, "--window-size=800,600", ...args],
      env: { ...Deno.env.toObject(), ...env },
      timeout: 90_000,
    }),
  );
  const [page = await browser.newPage()] = await browser.pages();
  await page.evaluateOnNewDocument(savingOptions({}));
  // Or the keys would go to the address bar.
  await page.bringToFront();
  await body(page, server.url);
}

/**
 * A test whose window can fill `SCREEN`. It is headless, because a Chromium that is shown leaves
 * fullscreen when a busy computer takes 1.5 s to draw its "press Esc" notice.
 */
export function windowTest(name: string, body: (page: Page, url: string) => Promise<void>): void {
  const args = [`--screen-info={${SCREEN.width}x${SCREEN.height}}`];
  test(name, { skip: skipWithout(findWindowedChromium(), NO_WINDOW) }, async () => {
    await withWindow({ headless: true, args }, body);
  });
}
