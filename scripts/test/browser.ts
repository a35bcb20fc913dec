import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { type Browser, chromium } from "playwright-core";

const COMMANDS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "microsoft-edge",
  "msedge",
];

const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"]
  .map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);

const WINDOWS_APPS = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

const NO_BROWSER = "No Chrome, Chromium or Edge was found. Install one, or set BROWSER_PATH to it.";

/** The first of `commands` that is on PATH. */
export function findOnPath(commands: readonly string[]): string | undefined {
  const folders = Deno.env.get("PATH")?.split(delimiter) ?? [];
  const ending = Deno.build.os === "windows" ? ".exe" : "";
  return commands
    .flatMap((command) => folders.map((folder) => join(folder, command + ending)))
    .find(existsSync);
}

export function findChromium(): string | undefined {
  const chosen = Deno.env.get("BROWSER_PATH");
  if (chosen && !existsSync(chosen)) throw new Error(`BROWSER_PATH names no file: ${chosen}`);
  const windowsPlaces = ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"]
    .flatMap((name) => Deno.env.get(name) ?? [])
    .flatMap((folder) => WINDOWS_APPS.map((app) => join(folder, app)));
  return chosen || (findOnPath(COMMANDS) ?? [...MAC_APPS, ...windowsPlaces].find(existsSync));
}

export function launchChromium(args: readonly string[] = []): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(NO_BROWSER);
  // WebGL in software, for machines with no graphics card.
  return chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader", ...args] });
}

/** Why a test that needs `program` is skipped. In CI nothing is: it runs, and fails. */
export function skipWithout(program: string | undefined, hint: string): string | false {
  return !program && Deno.env.get("CI") !== "true" && hint;
}

/** A test with a Chromium of its own, started with `args`. */
export function browserTest(
  name: string,
  body: (browser: Browser) => Promise<void>,
  args: readonly string[] = [],
): void {
  test(name, { skip: skipWithout(findChromium(), NO_BROWSER) }, async () => {
    const browser = await launchChromium(args);
    try {
      await body(browser);
    } finally {
      await browser.close();
    }
  });
}
