import type { CDPSession, Page } from "playwright-core";
import { openDictionary } from "../../../wasm/mod.ts";
import {
  advance,
  chooseGame,
  lettersOn,
  pressOnTitle,
  type Site,
  untilTitle,
} from "../../test/page.ts";

/** What the page holds on to, once garbage has been collected. */
export interface Held {
  /** The script heap and its buffers. */
  readonly heapKb: number;
  /** Less the buffers, whose bulk could hide a leak. It grows as the browser compiles hot code. */
  readonly objectsAndCodeKb: number;
  readonly objectsKb: number;
  readonly textures: number;
  readonly audioNodes: number;
  readonly domNodes: number;
}

const COUNT_TEXTURES = `{
  globalThis.textures = 0;
  for (const [name, change] of [["createTexture", 1], ["deleteTexture", -1]]) {
    const real = WebGLRenderingContext.prototype[name];
    WebGLRenderingContext.prototype[name] = function (...args) {
      textures += change;
      return real.apply(this, args);
    };
  }
}`;

/** Five, so that the 10th and the 100th level are of the same game. */
const ROTA = ["Rain", "Hand", "Falldown", "Rain", "Spelldown"];

/** Long enough for the last note to die away. */
const SILENCE_MS = 8000;

/** Presses a button without waiting for its panel to slide in. */
async function click(page: Page, name: RegExp): Promise<void> {
  await page.getByRole("button", { name }).first().dispatchEvent("click");
}

async function typeWord(page: Page): Promise<void> {
  const letters = await lettersOn(page);
  const words = (await openDictionary()).wordsFrom(letters.slice(0, 12));
  await page.keyboard.type(`${words.find(({ length }) => length === 3) ?? ""}\n`);
}

/** Plays one level of `game`, and goes back to the title. */
async function playLevel(page: Page, game: string): Promise<void> {
  await chooseGame(page, game);
  await click(page, /^Play$/);
  await page.locator(".hud").waitFor({ state: "attached" });
  if (game === "Rain") await advance(page, 8000, 250);
  if (game === "Rain" || game === "Hand") await typeWord(page);
  if (game === "Hand") await advance(page, 1000);
  else while (await page.locator(".panel").count() === 0) await advance(page, 30_000, 250);
  if (game === "Rain") await click(page, /^(Continue|Next level)$/);
  if (await page.locator(".hud").count() > 0) {
    // Quit would leave it waiting, and a device lets only so many wait.
    await page.keyboard.press("Escape");
    await click(page, /^Stop and score$/);
  }
  await click(page, /^Main menu$/);
}

async function countAudioNodes(devTools: CDPSession): Promise<number> {
  const objectGroup = "count";
  const expression = "AudioNode.prototype";
  const { result } = await devTools.send("Runtime.evaluate", { expression, objectGroup });
  const { objects } = await devTools.send("Runtime.queryObjects", {
    prototypeObjectId: result.objectId ?? "",
    objectGroup,
  });
  const counted = await devTools.send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    // The prototypes of the kinds of node are found too.
    functionDeclaration: `function () {
      return this.filter((node) => !Object.hasOwn(node, "constructor")).length;
    }`,
  });
  await devTools.send("Runtime.releaseObjectGroup", { objectGroup });
  return counted.result.value;
}

async function compiledBytes(devTools: CDPSession): Promise<number> {
  let json = "";
  const append = ({ chunk }: { chunk: string }) => json += chunk;
  devTools.on("HeapProfiler.addHeapSnapshotChunk", append);
  await devTools.send("HeapProfiler.takeHeapSnapshot");
  devTools.off("HeapProfiler.addHeapSnapshotChunk", append);
  const { nodes, snapshot: { meta } } = JSON.parse(json);
  const [code, size] = [meta.node_types[0].indexOf("code"), meta.node_fields.indexOf("self_size")];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += meta.node_fields.length) {
    if (nodes[at] === code) bytes += nodes[at + size];
  }
  return bytes;
}

/** Measures on a silent, still screen, where nothing is in the middle of happening. */
async function measureHeld(page: Page, devTools: CDPSession): Promise<Held> {
  await pressOnTitle(page, "Credits");
  await click(page, /^Mute$/);
  await advance(page, 5000, 25);
  await page.waitForTimeout(SILENCE_MS);
  for (let pass = 0; pass < 3; pass++) await devTools.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await devTools.send("Runtime.getHeapUsage");
  const held = {
    heapKb: (usedSize + backingStorageSize) / 1000,
    objectsAndCodeKb: usedSize / 1000,
    objectsKb: (usedSize - await compiledBytes(devTools)) / 1000,
    textures: await page.evaluate<number>("textures"),
    domNodes: (await devTools.send("Memory.getDOMCounters")).nodes,
    audioNodes: await countAudioNodes(devTools),
  };
  await click(page, /^Mute$/);
  await click(page, /^Back$/);
  await untilTitle(page);
  return held;
}

/** Plays 100 levels in one tab with the sound on, changing game after each. */
export async function measureEndurance(site: Site): Promise<{ early: Held; late: Held }> {
  const device = await site.device({
    viewport: { width: 640, height: 480 },
    preferences: { muted: false },
  });
  await device.addInitScript(COUNT_TEXTURES);
  const page = await device.newPage();
  await page.goto("/");
  const devTools = await device.newCDPSession(page);
  async function play(levels: number): Promise<Held> {
    for (let level = 0; level < levels; level += ROTA.length) {
      for (const game of ROTA) await playLevel(page, game);
    }
    return await measureHeld(page, devTools);
  }
  return { early: await play(10), late: await play(90) };
}
