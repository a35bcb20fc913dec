/** What the page's frames cost, and how soon they show a key. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { asGlobals, bundleScript } from "../../build/bundle.ts";
import type { Files } from "../../files.ts";
import { staticFiles } from "../../pack/contents.ts";
import { advance, Site, visit } from "../../test/page.ts";
import { hostFiles } from "../../test/static_host.ts";

/** Milliseconds of the processor's time that the page's script takes while `work` goes on. */
async function scriptTime(page: Page, work: () => Promise<unknown>): Promise<number> {
  const devTools = await page.context().newCDPSession(page);
  // The thread's own clock stands still while other programs have the processor.
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  async function seconds(): Promise<number> {
    const { metrics } = await devTools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ScriptDuration")?.value ?? NaN;
  }
  const before = await seconds();
  await work();
  const after = await seconds();
  await devTools.detach();
  return (after - before) * 1000;
}

/** Long enough for the intro to end, and for the title's demonstration to begin. */
const SETTLE_MS = 12_000;
const SAMPLE_SECONDS = 8;

/** Drawn in software, frames would come at a fraction of a screen's rate, and hide the cost. */
const NO_DRAWING = `for (const name of ["clear", "drawElements"]) {
  WebGLRenderingContext.prototype[name] = () => {};
}`;

/** Milliseconds of the processor's time that script takes in each second at `path`. */
export async function idleScriptTime(site: Site, path: string): Promise<number> {
  await using device = await site.device({ realTime: true });
  await device.addInitScript(NO_DRAWING);
  const page = await device.newPage();
  await visit(page, path);
  await sleep(SETTLE_MS);
  return await scriptTime(page, () => sleep(SAMPLE_SECONDS * 1000)) / SAMPLE_SECONDS;
}

const FRAMES_WATCHED = 6;

/** Draws frames from the instant of the next key, and leaves a picture of each in `filmed`. */
const FILM_ON_KEY = `addEventListener("keydown", () => {
  globalThis.filmed = Array.from({ length: ${FRAMES_WATCHED} }, () => {
    advanceClock(17, 17);
    return document.querySelector("#stage canvas").toDataURL();
  });
}, { once: true })`;

async function film(site: Site, path: string, key: string): Promise<string[]> {
  const page = await site.open(path, { viewport: { width: 640, height: 480 } });
  await advance(page, 7000);
  await page.evaluate(FILM_ON_KEY);
  await page.keyboard.press(key);
  const frames = await page.evaluate<string[]>("filmed");
  await page.context().close();
  return frames;
}

/** The frame, counted from 1, in which `key` first makes the picture differ from an idle key's. */
export async function framesToShow(site: Site, path: string, key: string): Promise<number> {
  const idle = await film(site, path, "Shift");
  const idleAgain = await film(site, path, "Shift");
  if (idle[0] !== idleAgain[0]) throw new Error(`The picture of ${path} differs with no key`);
  const pressed = await film(site, path, key);
  return pressed.findIndex((frame, index) => frame !== idle[index]) + 1 || Infinity;
}

const ROUNDS = 6;
const FRAMES_A_ROUND = 60;

/** Each frame is a task of its own, is really drawn, and is 1/60 s of the game on any machine. */
const DRAW_ROUND = `new Promise((resolve) => {
  const { port1, port2 } = new MessageChannel();
  let left = ${FRAMES_A_ROUND};
  port1.onmessage = () => left-- > 0 ? port2.postMessage(void advanceClock(16.7, 16.7)) : resolve();
  port2.postMessage(0);
})`;

/** The built site, with a page and a script for each of the two scenes. */
async function stressFiles(): Promise<Files> {
  const files = staticFiles();
  const paths = Object.keys(files);
  const folders = paths.flatMap((path) => {
    const [folder, step] = path.match(/^assets\/(\w+)-\w+(?=\/)/) ?? [];
    return folder ? [[step, folder]] : [];
  });
  const define = asGlobals({ ASSET_FOLDERS: Object.fromEntries(folders), DICTIONARY_BYTES: 1 });
  return {
    ...files,
    "rain.html": `<link rel="stylesheet" href="${paths.find((path) => path.endsWith(".css"))}">
      <div id="stage"></div><main id="app"></main><script type="module" src="rain.js"></script>`,
    "rain.js": await bundleScript("game/client/bench/rain_page.tsx", { define }),
    "plain.html": `<body><script type="module" src="plain.js"></script>`,
    "plain.js": await bundleScript("game/client/bench/plain_page.ts", { plugins: [] }),
  };
}

/** Opens a scene. The function returned draws a round of frames, and gives a frame's cost in ms. */
async function openScene(site: Site, path: string): Promise<() => Promise<number>> {
  // A small window costs the same script time, and much less drawing in software.
  const page = await (await site.device({ viewport: { width: 640, height: 400 } })).newPage();
  await page.goto(path);
  await page.locator("canvas").waitFor();
  return async () => await scriptTime(page, () => page.evaluate(DRAW_ROUND)) / FRAMES_A_ROUND;
}

/** Milliseconds of script a frame for 200 tiles: the best of several rounds, taken in turn. */
export async function measureStress({ browser }: Site): Promise<[game: number, plain: number]> {
  await using host = hostFiles(await stressFiles());
  const site = new Site(browser, host.url);
  const drawGame = await openScene(site, "rain.html");
  const drawPlain = await openScene(site, "plain.html");
  let [game, plain] = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    game = Math.min(game, await drawGame());
    plain = Math.min(plain, await drawPlain());
  }
  return [game, plain];
}
