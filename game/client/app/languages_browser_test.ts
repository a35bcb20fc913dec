import assert from "node:assert/strict";
import {
  assertAccessible,
  dealtLetters,
  itemsOf,
  press,
  pressOnTitle,
  siteTest,
  typeWord,
  untilKeptOffline,
  valueOf,
  visit,
} from "../../../scripts/test/page.ts";

/** A key as a keyboard with another layout sends it. */
function pressAs(page, key, code, modifiers = {}) {
  return page.locator("body").dispatchEvent("keydown", { key, code, ...modifiers });
}

const wordLanguageOn = (page) => page.getByLabel("Language of the words");

siteTest("Ä is typed on its own key, by a dead key, and on a US keyboard", async (site) => {
  const page = await site.open("/?game=hand&language=de&letters=bäraß");
  assert.equal(await dealtLetters(page), "bärass");
  const ways = [
    [["ä", "Quote"]],
    [["Dead", "KeyU", { altKey: true }], ["a", "KeyA"]],
    [["Dead", "Quote"], ["Shift", "ShiftLeft"], ["Ä", "KeyA"]],
    [["ä", "KeyQ", { ctrlKey: true, altKey: true }]],
    [["'", "Quote"]],
  ];
  for (const keys of ways) {
    for (const key of keys) await pressAs(page, ...key);
    assert.equal(await valueOf(page, "Word"), "Ä", keys.join(" "));
    await page.keyboard.press("Delete");
  }
  await page.keyboard.type("aa");
  await pressAs(page, "ß", "Minus");
  assert.equal(await valueOf(page, "Word"), "AÄSS");

  await visit(page, "/?game=hand&letters=waybill");
  await dealtLetters(page);
  await pressAs(page, "ф", "KeyA");
  assert.equal(await valueOf(page, "Word"), "A");
  await pressAs(page, "ж", "Semicolon");
  await page.getByText("These words have no letter Ж.").first().waitFor();
});

siteTest("after play a word is shown as it is written, with its Wiktionary link", async (site) => {
  const page = await site.open("/?game=hand&language=de&letters=Straße");
  await dealtLetters(page);
  await typeWord(page, "strasse");
  await press(page, "End");
  assert.equal(await valueOf(page, "Score"), "99");
  await page.evaluate(`globalThis.offered = new Set();
    new MutationObserver(() => {
      for (const link of document.querySelectorAll(".definition a")) offered.add(link.text);
    }).observe(document.body, { childList: true, subtree: true })`);
  const word = page.getByRole("button", { name: "Straße", exact: true }).first();
  await word.click();
  assert.equal(await word.getAttribute("lang"), "de");
  assert.equal(await word.innerText(), "Straße");
  await assertAccessible(page);

  await page.context().route("https://de.wiktionary.org/**", (route) => route.fulfill({}));
  const link = page.getByRole("link", { name: "Straße" });
  await link.waitFor();
  assert.deepEqual(await page.evaluate("[...offered]"), ["Straße"], "never a link to its tiles");
  for (const follow of [() => link.click(), () => word.press("Enter")]) {
    const [tab] = await Promise.all([page.context().waitForEvent("page"), follow()]);
    await tab.waitForURL("https://de.wiktionary.org/wiki/Stra%C3%9Fe");
    await tab.close();
  }
});

siteTest("the chosen language is the only one fetched, and plays offline", async (site) => {
  const device = await site.device({ preferences: { language: "es" }, serviceWorkers: "allow" });
  const fetched = new Set();
  device.on("request", (request) => fetched.add(/[^/]*\.dawg$/.exec(request.url())?.[0]));
  const page = await device.newPage();
  await visit(page, "/?game=hand");
  await untilKeptOffline(page);
  // The worker keeps older editions too, for dailies and unfinished runs.
  assert.deepEqual([...fetched].filter(Boolean), ["es-2.dawg", "es-1.dawg"]);

  await (await device.newCDPSession(page)).send("Network.clearBrowserCache");
  await device.setOffline(true);
  await visit(page, "/?game=hand&language=es&letters=años");
  await dealtLetters(page);
  await typeWord(page, "a;o");
  assert.equal(await valueOf(page, "Score"), "30");
  assert.equal((await itemsOf(page, "Letters")).length, 1);
  site.problems.length = 0; // The page has asked the server for seeds, and been refused.
});

siteTest(
  "a choice of language holds, but not for links that were made in English",
  async (site) => {
    const page = await site.open("/");
    await page.keyboard.press("Escape");
    await pressOnTitle(page, "Options");
    assert.equal(await wordLanguageOn(page).inputValue(), "en");
    await wordLanguageOn(page).selectOption("Français");

    const valueOfW = async (path) => {
      await visit(page, path);
      await dealtLetters(page);
      return (await itemsOf(page, "Letters"))[0];
    };
    assert.equal(await valueOfW("/?game=hand&letters=waybill"), "W, 4 points");
    assert.equal(await valueOfW("/?game=hand&letters=waybill&language=FR"), "W, 10 points");
    await visit(page, "/?game=hand&language=xx");
    await page.getByText('There is no language "xx". Try de, en, es or fr.').waitFor();
    await press(page, "Main menu");
    await pressOnTitle(page, "Options");
    assert.equal(await wordLanguageOn(page).inputValue(), "fr");
  },
);

siteTest("Restart keeps a link's language until another is chosen", async (site) => {
  const page = await site.open("/?game=hand&language=de&letters=ouist");
  async function scoresFrenchAfterRestart() {
    const hud = await page.locator(".hud").elementHandle();
    await press(page, "Restart");
    await hud.waitForElementState("hidden");
    await dealtLetters(page);
    await typeWord(page, "oui");
    const score = await valueOf(page, "Score");
    await press(page, "Pause");
    return score !== "0";
  }
  await press(page, "Pause");
  assert.equal(await scoresFrenchAfterRestart(), false);
  await press(page, "Options");
  await wordLanguageOn(page).selectOption("fr");
  await press(page, "Back");
  await visit(page);
  assert.equal(await scoresFrenchAfterRestart(), true);
});
