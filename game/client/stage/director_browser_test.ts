import assert from "node:assert/strict";
import { dealtLetters, press, resize, siteTest } from "../../../scripts/test/page.ts";

const SMALL = { viewport: { width: 640, height: 400 } };

/** How many frames are drawn in a second on a screen of `hertz`. */
async function framesDrawn(page, hertz = 60) {
  return await page.evaluate(`(async () => {
    const { prototype } = WebGLRenderingContext;
    const { drawElements, clear } = prototype;
    const times = new Set();
    prototype.drawElements = prototype.clear = () => times.add(performance.now());
    for (let frame = 0; frame < ${hertz}; frame++) await advanceClock(1000 / ${hertz}, 1000);
    Object.assign(prototype, { drawElements, clear });
    return times.size;
  })()`);
}

siteTest("a game is drawn on every frame, and a menu thirty times a second", async (site) => {
  const page = await site.open("/?game=hand", SMALL);
  await dealtLetters(page);
  assert.equal(await framesDrawn(page), 60);
  await press(page, "Pause");
  for (const hertz of [60, 75, 144, 165]) {
    await framesDrawn(page, hertz);
    const drawn = await framesDrawn(page, hertz);
    assert.ok(drawn >= 24 && drawn <= 30, `${drawn} frames at ${hertz} Hz`);
  }
});

siteTest("a still picture is not drawn again until it changes", async (site) => {
  const options = { ...SMALL, preferences: { reducedMotion: true } };
  const page = await site.open("/?game=hand&letters=waybill", options);
  await dealtLetters(page);
  await framesDrawn(page);
  assert.equal(await framesDrawn(page), 0);
  await page.keyboard.press("w");
  assert.ok(await framesDrawn(page) > 0);
  await press(page, "Pause");
  await framesDrawn(page);
  assert.equal(await framesDrawn(page), 0);

  await resize(page, 700, 400);
  const corner = await page.evaluate(`{
    const brush = new OffscreenCanvas(1, 1).getContext("2d");
    brush.drawImage(document.querySelector("canvas"), -690, -100);
    [...brush.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  }`);
  assert.notDeepEqual(corner, [0, 0, 0], "the resized canvas was left empty");
});
