import assert from "node:assert/strict";
import {
  advance,
  itemsOf,
  lettersOn,
  PHONE,
  press,
  siteTest,
  typeWord,
  valueOf,
} from "../../../../scripts/test/page.ts";
import { bestInSky, endLevel, fillSky, openRain } from "../../../../scripts/test/rain.ts";
import { ENGLISH } from "../../../rules/language.ts";
import { wordValue } from "../../../rules/letters.ts";

/** Presses a key as the system reports it, and tells whether the browser was left to answer it. */
async function rawKey(page, event) {
  const system = await page.context().newCDPSession(page);
  await page.evaluate(`addEventListener("keydown", (event) => self.lastKey = event)`);
  await system.send("Input.dispatchKeyEvent", { type: "keyDown", ...event });
  await system.send("Input.dispatchKeyEvent", { type: "keyUp", ...event });
  return await page.evaluate("!lastKey.defaultPrevented");
}

siteTest("A key means its letter, and only when it is meant for the game", async (site) => {
  const page = await openRain(site);
  const sky = await lettersOn(page);
  const [letter] = sky;
  const capital = letter.toUpperCase();
  async function takes(expected, why) {
    assert.equal(await valueOf(page, "Word"), expected, why);
    if (expected) await page.keyboard.press("Backspace");
    assert.equal(await lettersOn(page), sky, why);
  }

  await page.keyboard.press(`Shift+${capital}`);
  await takes(capital, "Shift");
  await rawKey(page, { key: capital, code: `Key${capital}` });
  await takes(capital, "Caps Lock");
  await rawKey(page, { key: letter, code: letter === "q" ? "KeyA" : "KeyQ" });
  await takes(capital, "another layout");
  const [vowel] = sky.match(/[aeiou]/);
  await rawKey(page, { key: `${vowel}\u0301`.normalize(), code: "Digit2" });
  await takes(vowel.toUpperCase(), "an accent");
  await rawKey(page, { key: letter, autoRepeat: true });
  await takes("", "a held key");
  for (const [name, modifiers] of Object.entries({ Alt: 1, Ctrl: 2, Cmd: 4 })) {
    assert.ok(await rawKey(page, { key: letter, modifiers }), `${name} is the browser's`);
    await takes("", name);
  }
  for (const key of ["'", "/", " ", "Backspace"]) {
    assert.ok(!await rawKey(page, { key }), `"${key}" is kept from the browser`);
  }
  assert.ok(await rawKey(page, { key: "Tab" }), "Tab is the browser's");

  await page.keyboard.type(letter);
  await rawKey(page, { key: "Process", code: `Key${capital}` });
  for (const key of [sky[1], "Enter"]) {
    await page.locator("body").dispatchEvent("keydown", { key, isComposing: true });
  }
  await page.getByText("Switch your input method").waitFor();
  await takes(capital, "composed input");
});

siteTest("A word typed within one frame scores once, whatever was clicked", async (site) => {
  const page = await openRain(site, "", { preferences: { muted: false, music: 0 } });
  const mute = page.getByRole("button", { name: "Mute" });
  await mute.click();
  const word = await bestInSky(page);
  await typeWord(page, word);
  await page.keyboard.press("Enter");
  assert.deepEqual(await itemsOf(page, "Words formed"), [`${word} ${wordValue(word, ENGLISH)}`]);
  assert.equal(await mute.getAttribute("aria-pressed"), "true");

  await advance(page, 4000);
  await mute.focus();
  await typeWord(page, await bestInSky(page));
  assert.equal((await itemsOf(page, "Words formed")).length, 2);
  assert.equal(await mute.getAttribute("aria-pressed"), "true");

  await advance(page, 4000);
  const sky = await lettersOn(page);
  await page.keyboard.type((await bestInSky(page)).slice(0, 1));
  await page.getByText("Keep going").waitFor();
  await page.keyboard.press("Backspace");
  await page.keyboard.type(sky.replace(/[aeiou]/g, ""));
  await page.getByText("Dead end").waitFor();
  const score = await valueOf(page, "Score");
  await page.keyboard.press("Enter");
  assert.equal(await valueOf(page, "Score"), score);
  assert.equal(await lettersOn(page), sky.replace(/[^aeiou]/g, ""));

  await page.reload();
  assert.equal(await mute.getAttribute("aria-pressed"), "true", "mute is remembered");
});

siteTest("Leaving the window pauses Rain and hides its letters", async (site) => {
  const page = await openRain(site);
  await advance(page, 15_000, 250);
  const ways = [
    `dispatchEvent(new Event("blur"))`,
    `Object.defineProperty(document, "hidden", { value: true, configurable: true });
     document.dispatchEvent(new Event("visibilitychange"));
     delete document.hidden`,
  ];
  for (const leave of ways) {
    const sky = await lettersOn(page);
    await page.evaluate(leave);
    await page.getByRole("heading", { name: "Paused" }).waitFor();
    await advance(page, 10_000, 250);
    await page.keyboard.type(sky);
    assert.equal(await valueOf(page, "Time left"), "40");
    assert.equal(await lettersOn(page), "");
    await press(page, "Continue");
    assert.equal(await lettersOn(page), sky);
  }

  await page.keyboard.press("Escape");
  await press(page, "Restart");
  await page.getByText("Level 1 of 10").waitFor();
  await press(page, "Pause");
  await press(page, "Quit");
  await page.getByRole("navigation", { name: "Games" }).waitFor();
});

siteTest(
  "One seed and timed keys score alike at any refresh rate, and in a stall",
  async (site) => {
    const words = [];
    const results = [];
    for (const [hertz, stallMs] of [[60, 0], [30, 0], [144, 0], [60, 2000]]) {
      const page = await site.open("/?game=rain&seed=7&edition=2");
      await fillSky(page);
      for (const turn of [0, 1]) {
        // A stall passes a quarter of a second of the game, and no more.
        await advance(page, stallMs || 250, stallMs || 1000 / hertz);
        await advance(page, 1358, 1000 / hertz);
        await typeWord(page, words[turn] ??= await bestInSky(page));
      }
      results.push([await valueOf(page, "Score"), await lettersOn(page)]);
      await page.close();
    }
    assert.equal(results[0][0], String(wordValue(words.join(""), ENGLISH)));
    assert.deepEqual(results, results.map(() => results[0]));
  },
);

siteTest(
  "A full word says that it is full, and a scoreboard has a way out by touch",
  async (site) => {
    const page = await openRain(site, "", PHONE);
    while ((await valueOf(page, "Word")).length < 15) {
      await page.keyboard.type(await lettersOn(page));
      await advance(page, 2000, 250);
    }
    await page.keyboard.press((await lettersOn(page)).charAt(0));
    assert.equal(await page.locator(".rain-splash").textContent(), "No room for another letter");
    await endLevel(page);
    await page.getByRole("button", { name: "Pause" }).tap();
    await press(page, "Quit");
    await page.getByRole("navigation", { name: "Games" }).waitFor();
  },
);

siteTest("Back leaves the lesson for the title, and starts no game", async (site) => {
  const page = await site.open("/", { preferences: { taught: [] } });
  await press(page, "Play");
  await page.getByText(/^Spell CAT/).waitFor();
  await page.goBack();
  await page.getByRole("navigation", { name: "Games" }).waitFor();
});
