import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import type { Browser } from "playwright-core";

/** Where a program is usually found. Windows apps are under a programs folder. */
interface Places {
  readonly commands: readonly string[];
  readonly macApps: readonly string[];
  readonly windowsApps: readonly string[];
}

const CHROMIUM: Places = {
  commands: [
    "chromium-headless-shell", // Chromium without its window, which needs half the processor time.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "microsoft-edge",
    "msedge",
  ],
  macApps: ["Google Chrome", "Chromium", "Microsoft Edge"]
    .map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
  windowsApps: [
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
  ],
};

const NO_BROWSER = "No Chrome, Chromium or Edge was found. Install one, or set BROWSER_PATH to it.";

/** The first of `commands` that is on PATH. */
export function findOnPath(commands: readonly string[]): string | undefined {
  const folders = Deno.env.get("PATH")?.split(delimiter) ?? [];
  const ending = Deno.build.os === "windows" ? ".exe" : "";
  return commands
    .flatMap((command) => folders.map((folder) => join(folder, command + ending)))
    .find(existsSync);
}

/** The file that the environment's `variable` names, or else the first one in `places`. */
export function findProgram(variable: string, places: Places): string | undefined {
  const chosen = Deno.env.get(variable);
  if (chosen && !existsSync(chosen)) throw new Error(`${variable} names no file: ${chosen}`);
  const windowsApps = ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"]
    .flatMap((name) => Deno.env.get(name) ?? [])
    .flatMap((folder) => places.windowsApps.map((app) => join(folder, app)));
  const apps = [...places.macApps, ...windowsApps];
  return chosen || (findOnPath(places.commands) ?? apps.find(existsSync));
}

export function findChromium(): string | undefined {
  return findProgram("BROWSER_PATH", CHROMIUM);
}

export async function launchChromium(args: readonly string[] = []): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(NO_BROWSER);
  // WebGL in software, for machines with no graphics card.
  // Playwright is large, and the benchmarks that need no browser are spared it.
  const { chromium } = await import("playwright-core");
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
