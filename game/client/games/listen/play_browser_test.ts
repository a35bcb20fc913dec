import assert from "node:assert/strict";
import {
  assertAccessible,
  PHONE,
  press,
  pressOnTitle,
  siteTest,
  spillsOn,
  untilHeading,
  valueOf,
  visit,
} from "../../../../scripts/test/page.ts";
import { heard, openSpeaking } from "../../../../scripts/test/speech.ts";
import { CHALLENGE_PARAMETER } from "../../../formats/challenge.ts";
import { makeListLink } from "../../../formats/list_link.ts";
import { makeReplay } from "../../../formats/replay.ts";
import { listSettings } from "../../../rules/list_settings.ts";
import { LISTEN_1 } from "../../../rules/listen/rules.ts";
import { tryWord } from "../../../rules/listen/testing.ts";
import { startSession } from "../../../rules/testing.ts";

const KNIFE = { text: "knife", clue: "it cuts", sentence: "Pass the knife, please." };

function openList(site, { entries, language = "en", speech, device, ...marking }) {
  const link = `/#list=${makeListLink({ name: "Week 3", language, entries, ...marking })}`;
  return openSpeaking(site, link, speech, device);
}

async function start(site, activity, options) {
  const page = await openList(site, options);
  await press(page, activity);
  await page.locator(".listen-hud").waitFor();
  return page;
}

const row = (page, name) => page.getByRole("row", { name, exact: true }).waitFor();
const texts = async (page) => (await heard(page)).map(({ text }) => text);

siteTest("Practise marks what was typed, names the help, and fills the word book", async (site) => {
  const entries = [KNIFE, { text: "until" }, {
    text: "we’re",
    clue: `we are${", you and I".repeat(15)}`,
  }, { text: "reign" }];
  const page = await start(site, "Practise", { entries });
  const answers = { knife: ["!nife"], until: ["untill", "until"], "we’re": ["were", "we're"] };
  for (let turn = 0; turn < 6; turn++) {
    const [word, more] = await texts(page);
    assert.ok(!(await page.locator(".hud").textContent()).includes(word));
    if (word === "knife") {
      assert.equal(more, KNIFE.sentence);
      await page.getByText("Pass the ___, please.").waitFor();
      await press(page, "Hear the clue");
      assert.deepEqual(await texts(page), [KNIFE.clue]);
      await assertAccessible(page);
    } else if (word === "reign") {
      assert.ok(more, "a word with no sentence is said with our clue");
      await press(page, "I can’t hear it");
      await press(page, "Cover it");
    }
    const answer = answers[word]?.shift() ?? word;
    await page.keyboard.type(`${answer}\n`);
    if (answer === "untill") {
      assert.deepEqual(await page.locator(".differs").allTextContents(), ["l"]);
      await assertAccessible(page);
    }
    await page.keyboard.press("Enter");
  }
  await untilHeading(page, "0 of 4 words spelled");
  await row(page, "knife Spelled with help Had a hint.");
  await row(page, "reign Spelled with help Saw the word.");
  await page.getByText("Typed “untill”. Right later.").waitFor();
  await assertAccessible(page);

  const openMissed = async () => {
    await press(page, "Main menu");
    await pressOnTitle(page, "Word book");
    await page.getByRole("radio", { name: "Missed" }).check();
  };
  await openMissed();
  await page.getByRole("listitem").getByText("we’re we are").waitFor();
  await page.setViewportSize(PHONE.viewport);
  assert.deepEqual(await spillsOn(page), []);
  await press(page, "Practise");
  for (let turn = 0; turn < 4; turn++) await page.keyboard.type(`${(await texts(page))[0]}\n\n`);
  await untilHeading(page, "4 of 4 words spelled");
  await openMissed();
  await untilHeading(page, "0 words to practise");
});

siteTest("With no keyboard, any word is written, and every key is in view", async (site) => {
  const page = await start(site, "Test", {
    entries: [{ text: "l’Été là", say: "laitée la" }],
    language: "fr",
    speech: { voices: ["en-US", "fr_FR"] },
    device: PHONE,
  });
  assert.deepEqual(await heard(page), [{ text: "laitée la", lang: "fr-FR", rate: 0.85 }]);
  for (const [width, height] of [[375, 553], [740, 340], [360, 640]]) {
    await page.setViewportSize({ width, height });
    const hidden = await page.locator(".listen button").evaluateAll((buttons) =>
      buttons.filter((button) => {
        const { left, right, top, bottom } = button.getBoundingClientRect();
        return [top + 3, bottom - 3].some((y) =>
          !button.contains(document.elementFromPoint((left + right) / 2, y))
        );
      }).map((button) => button.textContent)
    );
    assert.deepEqual(hidden, [], `at ${width} by ${height}`);
  }
  const tap = async (...names) => {
    for (const name of names) await page.getByRole("button", { name, exact: true }).tap();
  };
  await tap("l", "Apostrophe", "Aa: a capital letter", "É", "x", "Undo");
  await visit(page);
  await press(page, "Continue");
  await tap("t", "é", "Space", "l", "à");
  assert.equal(await valueOf(page, "Word"), "l’Été là");
  await tap("Finish");
  await row(page, "l’Été là Spelled");
});

siteTest("An answer can be edited anywhere, and composed", async (site) => {
  const page = await start(site, "Test", { entries: [{ text: "café" }], ignoreCapitals: true });
  await heard(page);
  await page.keyboard.type("cf");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("a");
  await page.keyboard.press("End");
  const input = await page.context().newCDPSession(page);
  await input.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
  await input.send("Input.insertText", { text: "é" });
  await page.keyboard.press("Enter");
  await row(page, "café Spelled");
  await page.getByText("Capitals were not marked.").waitFor();
});

for (
  const [name, speech, why] of [
    ["no voice", { voices: ["de-DE"] }, "no voice for Ukrainian"],
    ["a voice that fails", { voices: ["uk-UA"], error: "network" }, "voice did not work"],
  ]
) {
  siteTest(`With ${name}, a test offers Learn, and Practise shows the word`, async (site) => {
    const page = await start(site, "Test", { entries: [{ text: "м’яч" }], language: "uk", speech });
    await untilHeading(page, "This test cannot run");
    await page.getByText(why).waitFor();
    for (const activity of ["Learn", "Practise"]) {
      await press(page, activity);
      await untilHeading(page, "Look at the word, then cover it");
      await press(page, "Cover it");
      for (const key of ["м", "Apostrophe", "я", "ч", "Check", "Finish"]) await press(page, key);
      await row(page, "м’яч Spelled with help Saw the word.");
    }
  });
}

siteTest("A dictated test is silent, and in the order of the teacher's screen", async (site) => {
  const page = await openList(site, { entries: [KNIFE, { text: "cat" }] });
  await page.getByText("For the teacher").click();
  await press(page, "Dictate");
  await untilHeading(page, "Word 1 of 2");
  assert.doesNotMatch(await page.locator(".whiteboard").textContent(), /knife/);
  await press(page, "Show it");
  await page.getByRole("img", { name: "knife" }).waitFor();
  await press(page, "Back");
  await page.getByText("Voice and reading").click();
  await page.getByLabel("Cream background").check();
  await assertAccessible(page);
  await press(page, "Take a test that is read out");
  await untilHeading(page, "Listen to your teacher: word 1");
  await assertAccessible(page);
  await page.keyboard.type("knife\n");
  await press(page, "I don’t know");
  await row(page, "knife Spelled");
  await row(page, "cat Missed");
  await assertAccessible(page);
  assert.deepEqual(await page.evaluate("said"), []);
});

siteTest("The player picks a voice, and speech that never ends stalls nothing", async (site) => {
  const speech = { voices: ["en-US", "en-AU"], hangs: true };
  const page = await openList(site, { entries: [{ text: "ox", clue: "a" }], speech });
  await page.getByText("Voice and reading").click();
  await page.getByRole("combobox", { name: "Voice" }).selectOption("en-AU");
  assert.equal((await heard(page))[0].lang, "en-AU");
  await press(page, "Learn");
  const said = (await heard(page)).map(({ text, lang }) => `${lang} ${text}`);
  assert.deepEqual(said, ["en-AU ox", "en-AU a", "en-AU O.", "en-AU X."]);
  await page.locator(".listen-hear.stopped").waitFor();
  await page.keyboard.type("ox\n\n");
  await untilHeading(page, "1 word written from memory");
});

siteTest(
  "A late voice is used, and a browser that wants a tap first is given one",
  async (site) => {
    const speech = { voices: [], error: "not-allowed" };
    const page = await start(site, "Test", { entries: [KNIFE], speech });
    await untilHeading(page, "This test cannot run");
    await page.evaluate(`addVoice("en-AU")`);
    await untilHeading(page, "Press the gold button to hear the word");
    await page.evaluate("speechError = undefined");
    await press(page, "Hear the word");
    assert.equal((await heard(page))[0].lang, "en-AU");
  },
);

siteTest("A remote voice that arrives in the middle of a word loses none of it", async (site) => {
  const speech = { voices: [], isRemote: true };
  const page = await start(site, "Practise", { entries: [KNIFE], speech });
  await press(page, "Cover it");
  await page.keyboard.type("kni");
  await page.evaluate(`addVoice("en-GB")`);
  await press(page, "Go on without a voice");
  await page.keyboard.type("fe\n");
  await press(page, "Finish");
  await row(page, "knife Spelled with help Saw the word.");
  assert.deepEqual(await page.evaluate("said"), []);
});

siteTest("A remote voice is sent no word until the player allows it", async (site) => {
  const page = await start(site, "Practise", { entries: [KNIFE], speech: { isRemote: true } });
  await untilHeading(page, "Use an online voice?");
  await page.keyboard.press("?");
  assert.deepEqual(await page.evaluate("said"), []);
  assert.doesNotMatch(await page.locator(".hud").textContent(), /knife/);
  await page.getByRole("button", { name: "Use it" }).press("Enter");
  assert.equal((await heard(page))[0].text, "knife");

  await visit(page);
  await press(page, "Continue");
  await press(page, "Go on without a voice");
  await untilHeading(page, "Look at the word, then cover it");
  assert.deepEqual(await page.evaluate("said"), []);
});

siteTest("Version 1 is still played with its tiles, and claims only the letters", async (site) => {
  const list = listSettings({ name: "Old", language: "en", entries: [{ text: "Don’t" }] });
  const session = startSession(LISTEN_1, 1, { ...list, difficulty: "easy" });
  tryWord(session);
  session.act("next");
  const link = `/#${CHALLENGE_PARAMETER}=${makeReplay(session.recording)}`;
  const page = await openSpeaking(site, link);
  await page.locator(".panel .primary").click();
  await heard(page);
  await page.keyboard.type("Donz");
  await page.getByText("There is no z to use.").waitFor();
  await page.keyboard.press("Enter");
  assert.equal(await page.locator(".as-listed").textContent(), "Don’t");
  await page.keyboard.press("Enter");
  for (const key of [..."dont", "Check", "Finish"]) await press(page, key);
  await row(page, "Don’t Misspelled Typed “don”. Right later.");
  await page.getByText("Only the letters were checked").waitFor();
});

siteTest("The right spelling stays in one piece under a very long answer", async (site) => {
  const page = await start(site, "Practise", { entries: [{ text: "school" }], device: PHONE });
  const cellsAfter = async (answer) => {
    await heard(page);
    await page.keyboard.type(`${answer}\n`);
    const spelling = page.getByRole("img", { name: "It is spelled" });
    await spelling.waitFor();
    return await spelling.locator("span").allTextContents();
  };
  assert.deepEqual(await cellsAfter(`sk${"w".repeat(30)}oo${"m".repeat(30)}l`), [..."school"]);
  assert.deepEqual(await spillsOn(page), []);
  await press(page, "Next word");
  assert.deepEqual(await cellsAfter("sachool"), ["s", "", ..."chool"]);
});

/** Two clicks in one place, each on whatever is there by then. */
function clickTwice(page, name, across) {
  return page.getByRole("button", { name, exact: true }).evaluate(async (button, across) => {
    const { x, y, width } = button.getBoundingClientRect();
    button.click();
    await new Promise((resolve) => setTimeout(resolve));
    document.elementFromPoint(x + width * across, y + 9).click();
  }, across);
}

siteTest("A double press skips no word and no correction, and takes no hint", async (site) => {
  const entries = [{ text: "cat" }, { text: "dog" }, { text: "hen" }];
  const test = await start(site, "Test", { entries, device: PHONE });
  await clickTwice(test, "I don’t know", 0.5);
  assert.equal(await valueOf(test, "Test"), "2/3");

  const page = await start(site, "Practise", { entries, device: PHONE });
  await heard(page);
  await page.clock.setFixedTime(Date.now());
  await page.keyboard.type("zz\n\n");
  await page.getByRole("img", { name: "You wrote Z, Z" }).waitFor();
  await clickTwice(page, "Next word", 0.1);
  await page.locator(".listen-field").waitFor();
  assert.equal(await valueOf(page, "Word"), "");
});

siteTest("A cream page stays under Pause, and a report can lose another's name", async (site) => {
  const page = await openList(site, { entries: [KNIFE], device: { preferences: { name: "Mia" } } });
  const isCream = () =>
    page.locator(".panel").evaluate((panel) => getComputedStyle(panel).colorScheme === "light");
  await page.getByText("Voice and reading").click();
  await page.getByLabel("Cream background").check();
  await press(page, "Test");
  await press(page, "Pause");
  await untilHeading(page, "Paused");
  assert.ok(await isCream());
  await assertAccessible(page);
  await press(page, "Continue");
  await page.keyboard.type("knife\n");
  await page.getByText("Mia").waitFor();
  await press(page, "Someone else");
  await page.getByText("Mia").waitFor({ state: "detached" });
  await press(page, "Main menu");
  await pressOnTitle(page, "My lists");
  assert.ok(!await isCream());
});

siteTest("Learn sends no word to the word book", async (site) => {
  const page = await start(site, "Learn", { entries: [{ text: "cat" }, { text: "dog" }] });
  await page.keyboard.type("cat\n\ndog\n\n");
  await untilHeading(page, "2 words written from memory");
  // A miss in a later run shows when the word book has heard of both.
  await press(page, "Practise");
  await page.locator(".listen-field").waitFor();
  await page.keyboard.type("zz\n");
  await press(page, "Pause");
  await press(page, "Stop and score");
  await untilHeading(page, "0 of 1 word spelled");
  await press(page, "Main menu");
  await pressOnTitle(page, "Word book");
  await page.getByRole("radio", { name: "Missed" }).check();
  await untilHeading(page, "1 word to practise");
});

siteTest("The whiteboard is worked by arrow keys and by a clicker", async (site) => {
  const page = await openList(site, { entries: [{ text: "cat" }, { text: "dog" }] });
  await page.getByText("For the teacher").click();
  await press(page, "Whiteboard");
  const shown = [];
  for (const key of ["ArrowDown", "PageDown", "PageDown", "ArrowLeft"]) {
    await page.keyboard.press(key);
    shown.push(await page.locator(".word-card").textContent());
  }
  assert.deepEqual(shown, ["1", "dog", "dog", "cat"]);
});
