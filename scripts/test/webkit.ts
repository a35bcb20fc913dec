/** Runs tests in WebKitGTK, Safari's engine, through WebDriver. Playwright needs its own build. */
import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "../../game/server/serve.ts";
import { DIST_DIR } from "../paths.ts";
import { skipWithout } from "./browser.ts";
import { DESKTOP_COMMANDS, hasCommands, startDesktop, startInBackground } from "./display.ts";
import type { Visit } from "./firefox.ts";
import { HELD_CLOCK } from "./held_clock.ts";
import { asOldest } from "./oldest.ts";
import { savingOptions, until } from "./page.ts";
import { NO_VOICES } from "./speech.ts";

const NO_WEBKIT = "It needs Linux with WebKitWebDriver, its MiniBrowser, Xvfb and Openbox.";

/** WebDriver's characters for the keys that have names. */
const KEYS: Readonly<Record<string, string>> = {
  "\n": "\uE006",
  Backspace: "\uE003",
  Escape: "\uE00C",
  ArrowLeft: "\uE012",
};

/** WebDriver has no console to listen to, so the page keeps its own list, across visits. */
const NOTE_PROBLEMS = `{
  const note = (...parts) => sessionStorage.problems = (sessionStorage.problems ?? "") + parts + "\\n";
  console.error = console.warn = note;
  addEventListener("error", ({ message, error }) => note(message, error?.stack));
  addEventListener("unhandledrejection", ({ reason }) => note(reason, reason?.stack));
}`;

type Send = (path: string, body?: unknown, method?: string) => Promise<unknown>;

/** As much of Puppeteer's `Page` as the tests use, so that one test drives either browser. */
export interface WebKitPage {
  evaluate(expression: string): Promise<unknown>;
  readonly keyboard: Record<"type" | "press" | "down" | "up", (keys: string) => Promise<unknown>>;
  readonly mouse: { click(x: number, y: number): Promise<unknown> };
}

function findMiniBrowser(): string | undefined {
  if (!hasCommands(["WebKitWebDriver", ...DESKTOP_COMMANDS])) return undefined;
  return ["/usr/libexec", ...readdirSync("/usr/lib").map((name) => `/usr/lib/${name}`)]
    .map((folder) => `${folder}/webkit2gtk-4.1/MiniBrowser`).find(existsSync);
}

function pageOf(send: Send): WebKitPage {
  const act = (type: string, actions: readonly object[]) =>
    send("/actions", { actions: [{ type, id: type, actions }] });
  const down = (key: string) => ({ type: "keyDown", value: KEYS[key] ?? key });
  const up = (key: string) => ({ ...down(key), type: "keyUp" });
  return {
    evaluate: (expression) => send("/execute/sync", { script: `return ${expression}`, args: [] }),
    keyboard: {
      type: (text) => act("key", [...text].flatMap((key) => [down(key), up(key)])),
      press: (key) => act("key", [down(key), up(key)]),
      down: (key) => act("key", [down(key)]),
      up: (key) => act("key", [up(key)]),
    },
    mouse: {
      click: (x, y) =>
        act("pointer", [
          { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ]),
    },
  };
}

function sender(base: string): Send {
  return async (path, body, method = "POST") => {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}. ${value.message}`);
    return value;
  };
}

/** Passes on the site at `url`, with `script` at the top of its page: WebDriver cannot add one. */
function proxyWith(script: string, url: string): Deno.HttpServer<Deno.NetAddr> {
  return Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const { pathname, search } = new URL(request.url);
    if (pathname === "/test.js") {
      return new Response(script, { headers: { "Content-Type": "text/javascript" } });
    }
    const { method, headers, body } = request;
    const response = await fetch(url + pathname + search, { method, headers, body });
    if (pathname !== "/" || response.status !== 200) return response;
    const page = (await response.text()).replace("<head>", '<head><script src="test.js"></script>');
    return new Response(page, response);
  });
}

function freePort(): number {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

async function startWebKit(stack: AsyncDisposableStack): Promise<Send> {
  const { name } = stack.use(await startDesktop());
  const port = freePort();
  stack.use(startInBackground("WebKitWebDriver", {
    args: [`--port=${port}`, "--host=127.0.0.1"],
    env: { DISPLAY: name, GDK_BACKEND: "x11", NO_AT_BRIDGE: "1" },
  }));
  const driver = sender(`http://127.0.0.1:${port}`);
  for (let tries = 0; !await driver("/status", undefined, "GET").catch(() => false); tries++) {
    assert.ok(tries < 300, "WebKitWebDriver did not start");
    await sleep(100);
  }
  const options = { binary: findMiniBrowser(), args: ["--automation"] };
  const { sessionId } = await driver("/session", {
    capabilities: { alwaysMatch: { "webkitgtk:browserOptions": options } },
  }) as { sessionId: string };
  const send = sender(`http://127.0.0.1:${port}/session/${sessionId}`);
  // The browser may close before it has answered.
  stack.defer(async () => void await send("", undefined, "DELETE").catch(() => {}));
  return send;
}

/** Like `firefoxSiteTest`. */
export function webkitSiteTest(
  name: string,
  body: (page: WebKitPage, visit: Visit) => Promise<void>,
): void {
  test(name, { skip: skipWithout(findMiniBrowser(), NO_WEBKIT) }, async () => {
    await using stack = new AsyncDisposableStack();
    const server = await startServer({ port: 0, dataFile: ":memory:", distDir: DIST_DIR });
    stack.defer(() => server.close());
    const script = NOTE_PROBLEMS + HELD_CLOCK + NO_VOICES + savingOptions({}) + asOldest("safari");
    const proxy = stack.use(proxyWith(script, server.url));
    const send = await startWebKit(stack);
    const page = pageOf(send);
    await body(page, async (path) => {
      await send("/url", { url: `http://127.0.0.1:${proxy.addr.port}${path}` });
      await until(page, `!document.querySelector(".loading")`);
    });
    assert.equal(await page.evaluate(`sessionStorage.problems ?? ""`), "");
  });
}
