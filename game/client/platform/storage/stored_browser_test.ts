import assert from "node:assert/strict";
import {
  assertAccessible,
  download,
  press,
  pressOnTitle,
  siteTest,
  typeWord,
  valueOf,
  visit,
} from "../../../../scripts/test/page.ts";
import { bestInSky } from "../../../../scripts/test/rain.ts";
import { parseReplay } from "../../../formats/replay.ts";
import { addList, openLists } from "../../features/lists/testing.ts";

const CALM = "/?game=rain&calm=1&seed=1&edition=2";

/** Plays one word of a Calm level and lets the rest go by. Returns the run's score. */
async function finishRun(page) {
  await page.getByLabel("Moves left").waitFor();
  await typeWord(page, await bestInSky(page));
  while (!await page.getByRole("heading", { name: "lost" }).isVisible()) {
    await page.keyboard.type(" ".repeat(Number(await valueOf(page, "Moves left"))));
    const next = page.getByRole("button", { name: "Next level" });
    if (await next.isVisible()) await next.press("Enter");
  }
  await page.getByRole("button", { name: "Continue" }).press("Enter");
  await page.getByRole("heading", { name: "Game Over", exact: true }).waitFor();
  return await valueOf(page, "Score");
}

siteTest("With storage forbidden or full, the game plays and says so once", async (site) => {
  const faults = [
    `Object.defineProperty(self, "localStorage", { get() { throw new DOMException("", "SecurityError") } })`,
    `Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }`,
  ];
  for (const fault of faults) {
    const device = await site.device();
    await device.addInitScript(`${fault}; self.notices = new Set();
      new MutationObserver(() => {
        for (const notice of document.querySelectorAll(".toasts p")) notices.add(notice);
      }).observe(document, { childList: true, subtree: true })`);
    const page = await device.newPage();
    await visit(page, CALM);
    const score = await finishRun(page);
    await page.getByRole("row").getByText(score, { exact: true }).waitFor();
    assert.deepEqual(await page.evaluate("[...notices].map((notice) => notice.textContent)"), [
      "This browser is not letting the game save. You can still play.",
    ]);
    await device.close();
  }
});

siteTest("A save that is cut short or too new is reported, and left as it is", async (site) => {
  const saves = {
    "letter-rain/options": '{"version":99,"data":{"muted":true}}',
    "letter-rain/scores": '{"version":1,"data":[{"id":"a","ga',
  };
  const device = await site.device({ preferences: null });
  await device.addInitScript((saves) => {
    if (location.href === "about:blank") return;
    for (const [key, text] of Object.entries(saves)) localStorage[key] ??= text;
  }, saves);
  const page = await device.newPage();
  await visit(page, CALM);
  await page.getByText("The saved options came from a newer version").waitFor();
  await press(page, "Mute");
  await finishRun(page);

  await visit(page);
  assert.equal(await page.getByLabel("Mute").getAttribute("aria-pressed"), "true");
  for (const [key, text] of Object.entries(saves)) {
    assert.equal(await page.evaluate((key) => localStorage[key], key), text);
  }
});

siteTest("Runs finished in two tabs are both kept, and outlast a reload", async (site) => {
  const device = await site.device();
  const tabs = [await device.newPage(), await device.newPage()];
  for (const tab of tabs) await visit(tab, CALM);
  for (const [index, tab] of tabs.entries()) {
    await tab.bringToFront();
    await finishRun(tab);
    await tab.getByLabel("Your name").fill(`Tab ${index}`);
    await tab.keyboard.press("Enter");
  }
  await visit(tabs[1], "/");
  await tabs[1].keyboard.press("Escape");
  await pressOnTitle(tabs[1], "Leaderboards");
  for (const name of ["This device", "Calm"]) await tabs[1].getByRole("radio", { name }).check();
  for (const tab of tabs) {
    await tab.getByRole("row", { name: "Tab 1" }).waitFor();
    await tab.getByRole("row", { name: "Tab 0" }).waitFor();
  }
});

/** Takes all the room that the browser has left. */
const FILL = `for (let size = 1 << 22, key = 0; size >= 1; size >>= 1) {
  try { for (;;) localStorage["filler " + key++] = "x".repeat(size) } catch {}
}`;

siteTest(
  "With storage full, a result is not called saved, and its file is offered",
  async (site) => {
    const page = await site.open(CALM);
    await page.getByLabel("Moves left").waitFor();
    await page.evaluate(FILL);
    const score = await finishRun(page);
    await page.getByRole("alert").getByText("This result is not saved").waitFor();
    await assertAccessible(page);
    const { name, text } = await download(page, "Download");
    assert.equal(name, `rain-${score}.replay`);
    assert.equal(parseReplay(text).setup.seed, 1);
  },
);

siteTest(
  "With storage full, a list says that it is not saved until there is room",
  async (site) => {
    const page = await openLists(site);
    await addList(page, "Old", ["because", "friend", "necessary", "separate"]);
    await page.evaluate(FILL);
    await addList(page, "New", ["moon"]);
    const warning = (name) =>
      page.getByRole("article", { name }).getByText("This list is not saved");
    await warning("New").waitFor();
    assert.equal(await warning("Old").count(), 0);
    await page.getByRole("article", { name: "Old" }).getByRole("button", { name: "Delete" })
      .click();
    await warning("New").waitFor({ state: "detached" });
    assert.match(await page.evaluate(`localStorage["letter-rain/lists"]`), /moon/);
  },
);
