import assert from "node:assert/strict";
import {
  assertAccessible,
  choose,
  lettersOn,
  PHONE,
  press,
  siteTest,
  typeWord,
  untilHeading,
  valueOf,
  visit,
} from "../../../../scripts/test/page.ts";
import { heard, openSpeaking } from "../../../../scripts/test/speech.ts";
import { makeListLink } from "../../../formats/list_link.ts";
import { lettersOf } from "../../../rules/spelling_list.ts";

const KNIFE = { text: "knife", clue: "it cuts", sentence: "Pass the knife, please." };

async function start(site, { entries, language = "en", difficulty = "Hard", speech, device }) {
  const link = `/#list=${makeListLink({ name: "Week 3", language, entries })}`;
  const page = await openSpeaking(site, link, speech, device);
  await press(page, "Save list");
  await press(page, "Listen and spell");
  await choose(page, difficulty);
  await press(page, "Play");
  await page.getByRole("group", { name: "Listen and spell" }).waitFor();
  return page;
}

const row = (page, name) => page.getByRole("row", { name }).waitFor();

siteTest(
  "Each word is said and spelled, a wrong one returns, and all are reported",
  async (site) => {
    const entries = [KNIFE, { text: "don’t" }, { text: "February" }, { text: "misunderstanding" }];
    const page = await start(site, { entries });
    const asked = [];
    for (let turn = 0; turn < 5; turn++) {
      const [{ text, lang }, sentence] = await heard(page);
      assert.equal(lang, "en-GB");
      assert.ok(!(await page.locator(".hud").textContent()).includes(text));
      const isFirstKnife = text === "knife" && !asked.includes(text);
      asked.push(text);
      if (isFirstKnife) {
        assert.equal(sentence.text, KNIFE.sentence);
        await page.getByText("Pass the ___, please.").waitFor();
        await press(page, "Slowly");
        assert.deepEqual(await heard(page), [{ text, lang, rate: 0.55 }]);
        await assertAccessible(page);
        await typeWord(page, "nifee");
        assert.deepEqual(await page.locator(".tile.fix, .tile.slip").allTextContents(), ["e", "k"]);
        await assertAccessible(page);
      } else {
        if (text === "February") await page.keyboard.press("!");
        await typeWord(page, lettersOf("en", text).slice(text === "February" ? 1 : 0));
        await page.getByRole("img", { name: `${text}:` }).waitFor();
      }
      await page.keyboard.press("Enter");
    }
    await untilHeading(page, "2 of 4 words spelled");
    assert.equal(await valueOf(page, "Score"), "28");
    await row(page, "knife Misspelled Typed “nifee”. Right later.");
    await row(page, "February Spelled with help");
    await row(page, "don’t Spelled");
    await press(page, "knife");
    await page.locator(".definition-tip").getByText(/blade|cut/).waitFor();
    await assertAccessible(page);

    await press(page, "Main menu");
    await press(page, "Word book");
    await page.getByRole("radio", { name: /^(Missed|Practi)/ }).check();
    await page.getByText("knife", { exact: true }).first().waitFor();
  },
);

siteTest("On a phone a French word is built by touch, and survives a reload", async (site) => {
  const page = await start(site, {
    entries: [{ text: "l’été" }],
    language: "fr",
    difficulty: "Easy",
    speech: { voices: ["en-US", "fr_FR"] },
    device: PHONE,
  });
  assert.deepEqual(await heard(page), [{ text: "l’été", lang: "fr-FR", rate: 0.85 }]);
  assert.equal([...await lettersOn(page)].sort().join(""), "eelt");
  const tap = (name) =>
    page.getByRole("button", { name, exact: true, pressed: false }).first().tap();
  for (const letter of "le") await tap(letter);
  await visit(page);
  await press(page, "Continue");
  assert.equal((await heard(page))[0].text, "l’été");
  for (const letter of "te") await tap(letter);
  await tap("Check");
  assert.equal(await page.locator(".listen-row").textContent(), "l’été");
  await page.waitForTimeout(500); // Any sooner, it would be the second half of a double tap.
  await tap("Finish");
  await row(page, "l’été Spelled");
});

for (
  const [name, speech, why] of [
    ["no voice", { voices: ["de-DE"] }, "no voice for English"],
    ["a voice that fails", { error: "network" }, "voice did not work"],
    ["a player who cannot hear", {}, "shown instead of said"],
  ]
) {
  siteTest(`With ${name}, the word is shown, covered and spelled`, async (site) => {
    const page = await start(site, { entries: [KNIFE], speech });
    if (name.includes("player")) await press(page, "I can’t hear it");
    await page.getByText(why).waitFor();
    assert.equal(await page.locator(".listen-row").textContent(), "knife");
    await page.keyboard.press("Enter");
    await untilHeading(page, "Now spell it");
    assert.doesNotMatch(await page.locator(".hud").textContent(), /knife/);
    await typeWord(page, "knife");
    await page.keyboard.press("Enter");
    await row(page, "knife Spelled Shown, then covered.");
  });
}

siteTest(
  "A late voice is used, and a browser that wants a tap first is given one",
  async (site) => {
    const page = await start(site, {
      entries: [KNIFE],
      speech: { voices: [], error: "not-allowed" },
    });
    await press(page, "Cover it");
    await page.evaluate(`addVoice("en-AU")`);
    await untilHeading(page, "Press the gold button to hear the word");
    await page.evaluate("speechError = undefined");
    await press(page, "Hear the word");
    assert.equal((await heard(page))[0].lang, "en-AU");
  },
);

siteTest("A remote voice is sent no word until the player allows it", async (site) => {
  const page = await start(site, { entries: [KNIFE], speech: { isRemote: true } });
  await untilHeading(page, "Use an online voice?");
  await page.keyboard.press("?");
  assert.deepEqual(await page.evaluate("said"), []);
  assert.doesNotMatch(await page.locator(".hud").textContent(), /knife/);
  await assertAccessible(page);
  await page.getByRole("button", { name: "Use it" }).press("Enter");
  assert.equal((await heard(page))[0].text, "knife");

  await visit(page);
  await press(page, "Continue");
  await press(page, "Show the words");
  await untilHeading(page, "Look at the word, then cover it");
  assert.deepEqual(await page.evaluate("said"), []);
});
