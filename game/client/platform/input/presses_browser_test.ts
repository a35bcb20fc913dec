import assert from "node:assert/strict";
import {
  dealtLetters,
  PHONE,
  press,
  siteTest,
  untilHeading,
  valueOf,
} from "../../../../scripts/test/page.ts";

async function centreOf(page, name) {
  const { x, y, width, height } = await page.getByRole("button", { name }).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function touchScreenOf(page) {
  const devTools = await page.context().newCDPSession(page);
  return (type, touchPoints, timestamp) =>
    devTools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
}

siteTest("Buttons in play work during another touch, once each and in order", async (site) => {
  const page = await site.open("/?game=hand&letters=cats", PHONE);
  await dealtLetters(page);
  await page.keyboard.type("ca");
  const touch = await touchScreenOf(page);
  const tile = { id: 1, ...await centreOf(page, /^T,/) };
  const submit = { id: 2, ...await centreOf(page, "Submit") };
  await touch("touchStart", [tile]);
  await touch("touchStart", [tile, submit]);
  await touch("touchEnd", [submit]);
  assert.equal(await valueOf(page, "Score"), "15");
  await touch("touchStart", [tile, { id: 3, ...await centreOf(page, "Pause") }]);
  await touch("touchEnd", []);
  await untilHeading(page, "Paused");
  await press(page, "Continue");
  assert.equal(await valueOf(page, "Word"), "");
});

siteTest("A lesson can be taken again, and a double press ends it as one", async (site) => {
  const page = await site.open("/", { ...PHONE, viewport: { width: 740, height: 640 } });
  const touch = await touchScreenOf(page);
  const pause = page.getByRole("button", { name: "Pause" });
  const doublePresses = {
    async mouse({ x, y }) {
      await page.mouse.click(x, y);
      await pause.waitFor();
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
    },
    async finger(spot) {
      const start = Date.now() / 1000;
      for (const seconds of [0, 0.2]) {
        await touch("touchStart", [spot], start + seconds);
        await touch("touchEnd", [], start + seconds + 0.05);
        await pause.waitFor();
      }
    },
  };
  await page.keyboard.press("Escape");
  for (const doublePress of Object.values(doublePresses)) {
    await page.getByRole("button", { name: /^Falldown/ }).click();
    await page.locator(".setup").getByRole("button", { name: "How to play" }).click();
    await press(page, "Take the lesson");
    const skip = await page.getByRole("button", { name: "Skip" }).boundingBox();
    assert.match(await page.locator(".key-legend").textContent(), /EscSkip$/);
    await doublePress({ x: skip.x + skip.width - 20, y: skip.y + skip.height / 2 });
    assert.equal(await page.getByRole("heading", { name: "Paused" }).count(), 0);
    await page.keyboard.press("Escape");
    await press(page, "Quit");
  }
});
