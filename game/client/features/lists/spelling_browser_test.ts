import assert from "node:assert/strict";
import {
  assertAccessible,
  choose,
  DESKTOP,
  PHONE,
  press,
  pressOnTitle,
  siteTest,
  untilHeading,
} from "../../../../scripts/test/page.ts";
import { heard, openSpeaking } from "../../../../scripts/test/speech.ts";
import { pickWordFile } from "./editor_testing.ts";

const KEY_NAMES = { "'": "Apostrophe", "’": "Apostrophe", " ": "Space" };

/** A child with no keyboard. */
const BY_TOUCH = {
  device: PHONE,
  go: (page, button) => page.getByRole("button", { name: button, exact: true }).tap(),
  async write(page, text) {
    for (const character of text) {
      if (/\p{Lu}/u.test(character)) await this.go(page, "Aa: a capital letter");
      await this.go(page, KEY_NAMES[character] ?? character);
    }
  },
  enter: (page) => page.locator(".listen-controls .primary").tap(),
};

const BY_KEYS = {
  device: DESKTOP,
  go: (page, button) => page.getByRole("button", { name: button, exact: true }).press("Enter"),
  write: (page, text) => page.keyboard.type(text),
  enter: (page) => page.keyboard.press("Enter"),
};

/** Each word with its sentence, and what the child writes for it in the test. */
const WEEKS = [
  {
    language: "fr",
    child: BY_TOUCH,
    words: {
      "où": ["Où est le chat ?", "ou"],
      "l’été": ["Il fait chaud l’été.", "l’été"],
      "Noël": ["Noël est en décembre.", "noël"],
    },
    paper: "1 of 3 words spelled Word Result où Misspelled Typed “ou”. l’été Spelled " +
      "Noël Misspelled Typed “noël”.",
  },
  {
    language: "en",
    child: BY_KEYS,
    words: {
      "until": ["Wait until it’s dark.", "untill"],
      "it’s": ["I think it’s raining.", "its"],
      "February": ["It snows in February.", "February"],
    },
    paper: "1 of 3 words spelled Word Result until Misspelled Typed “untill”. " +
      "it’s Misspelled Typed “its”. February Spelled",
  },
];

async function printed(page) {
  await page.emulateMedia({ media: "print" });
  const text = await page.locator("body").innerText();
  await page.emulateMedia({ media: "screen" });
  return text.replace(/\s+/g, " ").replace(/(?<=\p{Ll})(?=Typed)/gu, " ").trim();
}

for (const { language, child, words, paper } of WEEKS) {
  siteTest(`A Word file in ${language} is learnt, practised, tested and printed`, async (site) => {
    const page = await openSpeaking(site, "/", { voices: ["en-GB", "fr-FR"] }, child.device);
    await page.keyboard.press("Escape");
    await pressOnTitle(page, "My lists");
    await press(page, "New list");
    await page.getByRole("combobox", { name: /Language/ }).selectOption(language);
    const rows = Object.entries(words).map(([word, [sentence]]) => [word, sentence]);
    await pickWordFile(page, [rows], rows.length);
    await page.getByLabel("List name").fill("Week 4");
    await press(page, "Save list");

    /** Answers each word that is said, `count` times. */
    async function answer(count, answerFor, { covers, checks }) {
      for (let turn = 0; turn < count; turn++) {
        const [{ text, lang }, sentence] = await heard(page);
        assert.deepEqual([lang.slice(0, 2), sentence.text], [language, words[text][0]]);
        if (covers) await child.enter(page);
        await page.locator(".listen-field").waitFor();
        assert.ok(!(await page.locator(".listen-prompt").innerText()).includes(text));
        await child.write(page, answerFor(text));
        await child.enter(page);
        if (checks) await child.enter(page);
      }
    }
    await child.go(page, "Learn");
    await answer(3, (text) => text, { covers: true, checks: true });
    await untilHeading(page, "3 words written from memory");
    await child.go(page, "Practise");
    await answer(3, (text) => text, { checks: true });
    await untilHeading(page, "3 of 3 words spelled");
    await child.go(page, "Test");
    await answer(3, (text) => words[text][1], {});
    await untilHeading(page, "1 of 3 words spelled");
    await assertAccessible(page);
    const report = await printed(page);
    assert.match(report, /^Letter Rain Name List ?Week 4 Activity ?Test Date/);
    assert.equal(report.slice(report.indexOf("1 of 3")), paper);

    await child.go(page, "Practise 2 words");
    await answer(2, (text) => text, { checks: true });
    await page.getByText("1 word was not asked.").waitFor();

    await press(page, "Back to the list");
    await page.getByText("Reports").click();
    await page.getByRole("button", { name: /^Test · / }).click();
    await untilHeading(page, "1 of 3 words spelled");
    assert.equal(await printed(page), report);

    await press(page, "Back");
    await page.getByText("For the teacher").click();
    await press(page, "Sheets");
    await choose(page, "Test and key");
    await assertAccessible(page);
    const [test, key] = (await printed(page)).split("Answer key");
    for (const [index, [word, sentence]] of rows.entries()) {
      assert.ok(
        !test.includes(word) && key.includes(`${index + 1} ${word}`) && key.includes(sentence),
        word,
      );
    }
  });
}
