import type { Browser } from "playwright-core";
import { bundleScript } from "../../build/bundle.ts";
import { staticFiles } from "../../pack/contents.ts";
import { Site } from "../../test/page.ts";
import { hostFiles } from "../../test/static_host.ts";
import { scriptTime } from "./script_time.ts";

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
async function stressFiles(): Promise<Record<string, Uint8Array | string>> {
  const files = staticFiles();
  const paths = Object.keys(files);
  const folders = paths.flatMap((path) => {
    const [folder, step] = path.match(/^assets\/(\w+)-\w+(?=\/)/) ?? [];
    return folder ? [[step, folder]] : [];
  });
  const define = {
    ASSET_FOLDERS: JSON.stringify(Object.fromEntries(folders)),
    DICTIONARY_BYTES: "1",
  };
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
export async function measureStress(browser: Browser): Promise<{ game: number; plain: number }> {
  await using host = hostFiles(await stressFiles());
  const site = new Site(browser, host.url);
  const drawGame = await openScene(site, "rain.html");
  const drawPlain = await openScene(site, "plain.html");
  const best = { game: Infinity, plain: Infinity };
  for (let round = 0; round < ROUNDS; round++) {
    best.game = Math.min(best.game, await drawGame());
    best.plain = Math.min(best.plain, await drawPlain());
  }
  return best;
}
