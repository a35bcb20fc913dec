/** The usual server, with a page that reloads or restyles itself and shows errors. */
import { join } from "node:path";
import { createInterface } from "node:readline";
import { stdin } from "node:process";
import type { ServerOptions } from "../../game/server/serve.ts";
import { markAsServed } from "../../game/server/http/site.ts";
import { contentHash } from "../build/dist.ts";
import { serveUntilStopped } from "../serving.ts";
import type { News } from "./server_process.ts";

const options: ServerOptions = JSON.parse(Deno.args[0] ?? "");

/** Shows the error when the very first build fails. */
const BLANK_PAGE =
  "<!DOCTYPE html><html><head><title>Letter Rain</title></head><body></body></html>";

/** The page names every asset by its content, so it changes whenever a reload would show anything. */
const html = await Deno.readTextFile(join(options.distDir, "index.html")).catch(() => BLANK_PAGE);
const BUILD_ID = contentHash({ html });

const RELOAD_SCRIPT = `
const report = document.createElement("pre");
report.role = "alert";
report.style.cssText = "position:fixed;inset:auto 0 0;z-index:1000;max-height:50%;margin:0;" +
  "padding:1rem;overflow:auto;white-space:pre-wrap;user-select:text;background:#200a14f2;color:#fff";

function restyle(href) {
  // The rules that come with a lazy module are those of the last whole build, and would win.
  document.adoptedStyleSheets = [];
  Object.defineProperty(document, "adoptedStyleSheets", { configurable: true, set() {} });
  // The old sheets stay until the new one has come, so that the page is never bare.
  const old = document.querySelectorAll("link[rel=stylesheet]");
  const onload = () => old.forEach((link) => link.remove());
  document.head.append(Object.assign(old[0].cloneNode(), { href, onload }));
}

let shown;
new EventSource("dev/events").onmessage = ({ data }) => {
  const { build, error, sheet } = JSON.parse(data);
  if (build !== "${BUILD_ID}") location.reload();
  if (sheet && sheet !== shown) restyle(shown = sheet);
  report.textContent = error;
  if (error) document.body.append(report);
  else report.remove();
};`;

/** Replaces a service worker that `start` left on this port, and would serve old files. */
const RETIRING_WORKER = `
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil((async () => {
  await registration.unregister();
  for (const page of await clients.matchAll({ type: "window" })) page.navigate(page.url);
})()));`;

const pages = new Set<ReadableStreamDefaultController<Uint8Array>>();
let news: News = {};

/** It stands in `assets/`, from where its rules name the fonts. */
function sheetAddress(): string | undefined {
  return news.styles && `assets/dev.css?${contentHash({ styles: news.styles })}`;
}

function message(): Uint8Array {
  const error = news.styleError || news.error;
  const data = JSON.stringify({ build: BUILD_ID, error, sheet: sheetAddress() });
  return new TextEncoder().encode(`retry: 300\ndata: ${data}\n\n`);
}

function answer(body: BodyInit, type: string): Response {
  return new Response(body, {
    headers: { "Content-Type": type, "Cache-Control": "no-store" },
  });
}

function events(): Response {
  let page: ReadableStreamDefaultController<Uint8Array>;
  const stream = new ReadableStream<Uint8Array>({
    start(controller) {
      pages.add(page = controller);
      controller.enqueue(message());
    },
    cancel: () => void pages.delete(page),
  });
  return answer(stream, "text/event-stream");
}

function page(): Response {
  const tags = `<meta name="letter-rain-dev" content="1">` +
    `<script type="module" src="dev/reload.js"></script>`;
  const styled = html.replace(
    /(?<=rel="stylesheet" href=")[^"]*/,
    (built) => sheetAddress() ?? built,
  );
  return answer(
    markAsServed(styled).replace("</head>", `${tags}</head>`),
    "text/html; charset=utf-8",
  );
}

const ROUTES: Readonly<Record<string, () => Response>> = {
  "/": page,
  "/index.html": page,
  "/assets/dev.css": () => answer(news.styles ?? "", "text/css"),
  "/dev/events": events,
  "/dev/reload.js": () => answer(RELOAD_SCRIPT, "text/javascript"),
  "/sw.js": () => answer(RETIRING_WORKER, "text/javascript"),
};

const server = await serveUntilStopped({
  ...options,
  intercept: (request) => ROUTES[new URL(request.url).pathname]?.(),
});
for await (const line of createInterface({ input: stdin })) {
  news = { ...news, ...JSON.parse(line) };
  for (const page of pages) page.enqueue(message());
}
for (const page of pages) page.close();
await server.close();
Deno.exit(0);
