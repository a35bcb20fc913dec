import type { Browser } from "playwright-core";
import { bundleScript } from "../../build/bundle.ts";
import { staticFiles } from "../../pack/contents.ts";
import { advance, Site } from "../../test/page.ts";
import { hostFiles } from "../../test/static_host.ts";

const ROUNDS = 5;
const FRAMES_A_ROUND = 120;
const FRAME_MS = 1000 / 60;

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
  const page = await (await site.device({ reducedMotion: "no-preference" })).newPage();
  await page.goto(path);
  await page.locator("canvas").waitFor();
  const devTools = await page.context().newCDPSession(page);
  // The thread's own clock stands still while other programs have the processor.
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  async function busySeconds(): Promise<number> {
    const { metrics } = await devTools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN;
  }
  return async () => {
    const before = await busySeconds();
    await advance(page, FRAMES_A_ROUND * FRAME_MS, FRAME_MS);
    return (await busySeconds() - before) * 1000 / FRAMES_A_ROUND;
  };
}

/** Milliseconds a frame for 200 tiles: the best of several rounds, taken in turn. */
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
