import { basename } from "node:path";
import * as esbuild from "esbuild";
import type { Browser, Page } from "playwright-core";
import { runStep } from "../build/cache.ts";
import { musicStep } from "../build/music.ts";
import { readFiles } from "../files.ts";
import { fromRoot } from "../paths.ts";

/** A page that holds the game's audio and nothing else, served on loopback. */
export interface AudioPage extends AsyncDisposable {
  readonly page: Page;
  /** The name of every file asked for. */
  readonly requests: string[];
  /** Console warnings and errors, and uncaught exceptions. */
  readonly complaints: string[];
  /** The server answers 503 for files that match. */
  failing?: RegExp;
}

const HTML = `<!doctype html><link rel="icon" href="data:,"><script type="module">
  import * as audio from "./mod.js";
  import { EFFECTS } from "./effects.js";
  Object.assign(globalThis, { audio, EFFECTS });
  audio.startAudio();
</script>`;

async function bundle(): Promise<Record<string, Uint8Array>> {
  const { outputFiles } = await esbuild.build({
    entryPoints: ["mod", "effects", "test_page"]
      .map((name) => fromRoot("game/client/platform/audio", `${name}.ts`)),
    bundle: true,
    splitting: true,
    format: "esm",
    outdir: "unwritten",
    write: false,
    define: { ASSET_FOLDERS: JSON.stringify({ music: "music" }) },
  });
  await esbuild.stop();
  return Object.fromEntries(outputFiles.map((file) => [basename(file.path), file.contents]));
}

/** `before` runs in the page ahead of the game's code. */
export async function openAudioPage(browser: Browser, before?: () => void): Promise<AudioPage> {
  const files = { ...readFiles(await runStep(musicStep)), ...await bundle() };
  const page = await browser.newPage({ hasTouch: true });
  const opened: AudioPage = {
    page,
    requests: [],
    complaints: [],
    async [Symbol.asyncDispose]() {
      await page.close();
      await server.shutdown();
    },
  };

  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
    const name = basename(new URL(request.url).pathname);
    if (!name) return new Response(HTML, { headers: { "content-type": "text/html" } });
    opened.requests.push(name);
    const file = files[name];
    if (!file || opened.failing?.test(name)) return new Response(null, { status: 503 });
    const type = name.endsWith(".js") ? "text/javascript" : "application/octet-stream";
    return new Response(new Uint8Array(file), { headers: { "content-type": type } });
  });

  page.on("pageerror", (error) => opened.complaints.push(error.message));
  page.on("console", (message) => {
    if (["warning", "error"].includes(message.type())) opened.complaints.push(message.text());
  });
  if (before) await page.addInitScript(before);
  await page.goto(`http://127.0.0.1:${server.addr.port}/`);
  return opened;
}
