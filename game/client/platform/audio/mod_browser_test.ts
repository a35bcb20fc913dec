import assert from "node:assert/strict";
import { openAudioPage } from "../../../../scripts/test/audio_page.ts";
import { browserTest } from "../../../../scripts/test/browser.ts";
import { MAX_SOUNDING } from "./effect.ts";

const STRICT_AUTOPLAY = ["--autoplay-policy=document-user-activation-required"];

/** Runs in the page, and records its contexts, its connected nodes and the sounds that it starts. */
function spy() {
  const seen = globalThis.seen = { contexts: [], connected: new Set(), started: [] };
  globalThis.AudioContext = class extends AudioContext {
    constructor() {
      super();
      seen.contexts.push(this);
    }
  };
  function watch(prototype, method, record) {
    const original = prototype[method];
    prototype[method] = function (...args) {
      record(this);
      return original.apply(this, args);
    };
  }
  watch(AudioNode.prototype, "connect", (node) => seen.connected.add(node));
  watch(AudioNode.prototype, "disconnect", (node) => seen.connected.delete(node));
  watch(AudioBufferSourceNode.prototype, "start", (node) => seen.started.push(node));
  watch(AudioScheduledSourceNode.prototype, "start", (node) => seen.started.push(node));
  globalThis.states = () => seen.contexts.map((context) => context.state).join();
  globalThis.pianoNotes = () => seen.started.filter((node) => node.buffer?.numberOfChannels === 2);
}

const downloads = ({ requests }) => requests.filter((name) => /piano|clair|chip|zzfx/i.test(name));

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

browserTest("Sound waits for a real gesture, then runs on one context", async (browser) => {
  const gestures = [(page) => page.keyboard.press("a"), (page) => page.touchscreen.tap(9, 9)];
  for (const gesture of gestures) {
    await using opened = await openAudioPage(browser, spy);
    const { page } = opened;
    // Playwright's own `evaluate` counts as a gesture.
    const devtools = await page.context().newCDPSession(page);
    const run = async (expression) =>
      (await devtools.send("Runtime.evaluate", { expression })).result.value;
    await run(`audio.setMusic("piano"); audio.playEffect(EFFECTS.go); document.body.click()`);
    await page.keyboard.press("Escape");
    assert.deepEqual([await run("states()"), downloads(opened)], ["", []]);

    await gesture(page);
    assert.equal(await run("seen.contexts.length > 0"), true);
    await page.waitForFunction(() => pianoNotes().length > 0 && states() === "running,closed");
    assert.deepEqual(opened.complaints, []);
  }
}, STRICT_AUTOPLAY);

browserTest(
  "Music is fetched only once it can be heard, and stops in a hidden tab",
  async (browser) => {
    await using opened = await openAudioPage(browser, spy);
    const { page } = opened;
    await page.evaluate(() => {
      audio.setVolumes({ music: 1, effects: 1, muted: true });
      audio.setMusic("piano");
    });
    await page.mouse.click(9, 9);
    await page.waitForFunction(() => seen.contexts[0].currentTime > 0.2);
    assert.deepEqual(downloads(opened), []);

    await page.evaluate(() => audio.setVolumes({ music: 0, effects: 1, muted: false }));
    await page.waitForFunction(() => states() === "running,closed");
    assert.match(downloads(opened).join(), /^zzfx[^,]*$/i);

    await page.evaluate(() => audio.setVolumes({ music: 1, effects: 1, muted: false }));
    await page.waitForFunction(() => pianoNotes().length > 0);
    await setHidden(page, true);
    await page.waitForFunction(() => states() === "suspended,closed");
    const before = await page.evaluate(() => pianoNotes().length);
    await setHidden(page, false);
    await page.waitForFunction((before) => pianoNotes().length > before, before);
    assert.deepEqual(opened.complaints, []);
  },
  STRICT_AUTOPLAY,
);

browserTest(
  "The piano goes on where it was, the chip starts afresh, and no node is left",
  async (browser) => {
    await using opened = await openAudioPage(browser, spy);
    const { page } = opened;
    await page.keyboard.press("a");
    /** Plays a track until `count` more notes have begun, and tells them apart by pitch. */
    async function play(track, count) {
      await page.evaluate((track) => (seen.started.length = 0, audio.setMusic(track)), track);
      await page.waitForFunction((count) => seen.started.length >= count, count);
      return page.evaluate((count) => {
        audio.setMusic(undefined);
        return seen.started.slice(0, count).map((node) =>
          node.buffer ? [node.buffer.length, node.playbackRate.value] : node.type
        );
      }, count);
    }
    const silence = () =>
      page.waitForFunction(() =>
        ![...seen.connected].some((node) => node instanceof AudioScheduledSourceNode)
      );

    const chip = await play("chip", 10);
    assert.notDeepEqual(await play("piano", 2), await play("piano", 2));
    await silence();
    const nodes = await page.evaluate(() => seen.connected.size);

    const { sounding, twins } = await page.evaluate(() => {
      seen.started.length = 0;
      for (let i = 0; i < 15; i++) audio.playEffect(EFFECTS.splash, { pan: i - 7 });
      const twins = seen.started.length;
      for (let i = 0; i < 100; i++) audio.playEffect(EFFECTS.star, { semitones: i / 100 });
      return { twins, sounding: seen.started.length };
    });
    assert.ok(twins < 4 && sounding === twins + 100, `${twins} splashes of ${sounding} sounds`);
    assert.deepEqual(await play("chip", 10), chip);
    await silence();
    assert.equal(await page.evaluate(() => seen.connected.size), nodes);
    assert.deepEqual(opened.complaints, []);
  },
);

browserTest("Past the cap on effects, the oldest give way", async (browser) => {
  await using opened = await openAudioPage(browser, spy);
  const { page } = opened;
  await page.keyboard.press("a");
  await page.waitForFunction(() => states() === "running,closed");
  await page.evaluate(() => {
    const drone = [{ frequency: 220, sustain: 4 }];
    for (let i = 0; i < 50; i++) audio.playEffect(drone, { semitones: -48 - i / 10 });
  });
  await page.waitForFunction(
    (cap) => seen.started.every((node, i) => seen.connected.has(node) === i >= 50 - cap),
    MAX_SOUNDING,
  );
  assert.equal(await page.evaluate(() => seen.started.length), 50);
});

browserTest("A failed download is tried again", async (browser) => {
  for (const failing of [/piano_60/, /^piano-.*js$/]) {
    await using opened = await openAudioPage(browser, spy);
    const { page } = opened;
    opened.failing = failing;
    await page.keyboard.press("a");
    const refusal = page.waitForResponse((response) => response.status() === 503);
    await page.evaluate(() => audio.setMusic("piano"));
    await refusal;
    opened.failing = undefined;
    await page.waitForFunction(() => pianoNotes().length > 0);
    // The browser itself logs any request that fails.
    assert.deepEqual(opened.complaints.filter((text) => !text.includes("status of 503")), []);
  }
});

browserTest("With no Web Audio, every call does nothing", async (browser) => {
  await using opened = await openAudioPage(browser, () => delete globalThis.AudioContext);
  await opened.page.keyboard.press("a");
  await opened.page.evaluate(() => {
    audio.setVolumes({ music: 1, effects: 1, muted: false });
    audio.setMusic("chip");
    audio.setChipLevel(3);
    audio.duckMusic(true);
    audio.playEffect(EFFECTS.go);
  });
  await setHidden(opened.page, true);
  assert.deepEqual([opened.complaints, downloads(opened)], [[], []]);
});
