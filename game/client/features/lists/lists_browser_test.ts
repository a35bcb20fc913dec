import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import {
  assertAccessible,
  choose,
  chooseGame,
  dealtLetters,
  download,
  itemsOf,
  lettersOn,
  press,
  pressOnTitle,
  siteTest,
  typeWord,
  untilHeading,
  untilTitle,
  visit,
} from "../../../../scripts/test/page.ts";
import { heard, openSpeaking } from "../../../../scripts/test/speech.ts";
import { makeListLink } from "../../../formats/list_link.ts";
import { edition } from "../../../rules/testing.ts";
import { addList, openLists, reportRows, typeList } from "./testing.ts";

const chooseFile = (page, name, buffer) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "", buffer });
const pressOn = (page, list, name) =>
  page.getByRole("article", { name: list }).getByRole("button", { name, exact: true }).click();
const namesOf = (page) => page.getByRole("article").getByRole("heading").allTextContents();

siteTest(
  "A teacher pastes a list and shares it; a pupil stops Calm Rain and prints",
  async (site) => {
    const teacher = await openLists(site);
    await press(teacher, "New list");
    await typeList(
      teacher,
      "Week 3 <b>spellings</b>\n1. Zor-blat - a moon <i>frog</i>\n2. I\n3. mp3",
      2,
    );
    assert.deepEqual(await itemsOf(teacher, "Words taken"), ["Zor-blat", "I"]);
    assert.match((await itemsOf(teacher, "Left out"))[1], /^Line 4: .*mp3.*digit/);
    await teacher.getByLabel("Sentence for Zor-blat").fill("The zor-blat hops.");
    await assertAccessible(teacher);
    await teacher.getByLabel("List name").fill("<b>Week 3</b>");
    await press(teacher, "Save list");
    await teacher.evaluate(`Object.defineProperty(navigator, "clipboard", { value: undefined })`);
    await press(teacher, "Share");
    const link = await teacher.getByLabel("Text to copy").inputValue();
    await assertAccessible(teacher);

    const page = await openSpeaking(site, link, {}, { preferences: { name: "Zoë" } });
    await press(page, "Save list");
    await press(page, "Rain");
    await page.getByText("Too short or too long for this game: I.").waitFor();
    await page.getByRole("switch", { name: "Calm" }).check();
    await page.getByRole("switch", { name: "Say the words aloud" }).check();
    await press(page, "Play");
    await page.getByText("Z…, 7 letters: a moon <i>frog</i>").waitFor();
    assert.deepEqual((await heard(page)).map(({ text }) => text), [
      "Zor-blat",
      "The zor-blat hops.",
    ]);
    const zorblat = edition.engine.compile(["zorblat"]);
    while (!zorblat.longestFrom(await lettersOn(page))) await page.keyboard.press(" ");
    await typeWord(page, "zorblat");
    await press(page, "Pause");
    await press(page, "Stop and score");
    assert.deepEqual(await reportRows(page), ["Zor-blat Letters right", "I Not asked"]);
    await assertAccessible(page);

    await page.emulateMedia({ media: "print" });
    const paper = (await page.locator("body").innerText()).replace(/\s+/g, " ");
    assert.match(
      paper,
      /^Letter Rain Name ?Zoë List ?<b>Week 3<.b> Activity ?Rain.* Date ?.*20\d\d 1 of 1 word/,
    );
    assert.match(paper, /Only the letters were checked.*Not asked ?$/);
  },
);

siteTest("One press changes each of the reader's guesses", async (site) => {
  const page = await openLists(site);
  await press(page, "New list");
  await typeList(page, "Animals\nANT\nAÑO", 2);
  await page.getByText("AÑO → ANO").waitFor();
  await press(page, "This list is in Español");
  await page.getByText("AÑO → ANO").waitFor({ state: "detached" });
  await page.getByRole("switch", { name: "The first line is a heading" }).uncheck();
  await untilHeading(page, "3 words taken");

  await typeList(page, "pain\tbread\nchat\tcat", 4);
  await page.getByRole("group", { name: "Column 2" }).getByLabel("Clues").check();
  await untilHeading(page, "2 words taken");
  await assertAccessible(page);
  await press(page, "Save list");
  const { text } = await download(page, "Download");
  assert.equal(text, '"Word"\t"Clue"\t"Sentence"\t"Said as"\npain\tbread\t\t\nchat\tcat\t\t');
  await press(page, "Edit");
  assert.equal(await page.getByLabel("Clue for chat").inputValue(), "cat");
});

siteTest("A game from the title deals a list as it is now, or not at all", async (site) => {
  const page = await openLists(site);
  await addList(page, "Week 1", ["quiz"]);
  await press(page, "Hand");
  await press(page, "Back");
  await press(page, "Edit");
  await typeList(page, "jukebox", 1);
  await press(page, "Save list");
  await press(page, "Back");
  await chooseGame(page, "Hand");
  await press(page, "Play");
  assert.equal([...await dealtLetters(page)].sort().join(""), "bejkoux");

  await press(page, "Pause");
  await page.getByRole("button", { name: /^Quit/ }).click();
  await press(page, "My lists");
  await press(page, "Delete");
  await press(page, "Back");
  await chooseGame(page, "Hand");
  await page.getByRole("button", { name: "Practise your own word list" }).waitFor();
});

siteTest("No list is lost or doubled, and the browser is asked to keep them", async (site) => {
  const page = await openLists(site);
  await page.evaluate("void (navigator.storage.persist = async () => !(globalThis.asked = true))");
  await addList(page, "One", ["cat"]);
  assert.equal(await page.evaluate("asked"), true);
  await page.getByText(/may clear them.*Download/).waitFor();
  await addList(page, "Two", ["dog"]);
  for (const name of ["One", "Two"]) await pressOn(page, name, "Delete");
  for (const _ of ["One", "Two"]) await page.getByRole("button", { name: "Undo" }).first().click();
  assert.deepEqual(await namesOf(page), ["One", "Two"]);

  await press(page, "New list");
  await typeList(page, "hen\nfox", 2);
  await page.getByLabel("Clue for hen").fill("a bird");
  await page.keyboard.press("Escape");
  await visit(page);
  await page.keyboard.press("Escape");
  await press(page, "My lists");
  await press(page, "New list");
  assert.equal(await page.getByLabel("Clue for hen").inputValue(), "a bird");
  await press(page, "Discard it");
  await untilHeading(page, "0 words taken");

  const entries = ["spelling", "in other words", "cat"].map((text) => ({ text }));
  const link = makeListLink({ name: "Week 4", language: "en", entries });
  for (const path of ["/index.html", "/"]) {
    await visit(page, `${path}#list=${link}`);
    await untilHeading(page, "Week 4");
    assert.doesNotMatch(await page.locator(".list-page").textContent(), /in other words/);
    if (path === "/") {
      assert.equal(await page.getByRole("button", { name: "Save list" }).count(), 0);
      await press(page, "Back");
      await pressOnTitle(page, "My lists");
    } else await press(page, "Save list");
    await untilHeading(page, "My lists");
    assert.deepEqual(await namesOf(page), ["Week 4", "One", "Two"]);
  }
  await press(page, "Back");
  await untilTitle(page);
  await page.getByRole("navigation", { name: "Games" }).waitFor();
});

siteTest("Files are read as they were saved, or refused by name", async (site) => {
  const page = await openLists(site);
  const fetched = [];
  page.on("worker", (worker) => fetched.push(worker.url()));
  await press(page, "New list");
  await typeList(page, "cat", 1);
  assert.ok(fetched.length > 0 && !fetched.some((url) => url.includes("file_worker")));
  assert.deepEqual(await itemsOf(page, "Words taken"), ["cat"]);

  await page.locator(".panel").evaluate((panel) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(40_000_000)], "huge.txt"));
    panel.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await page.getByText(/32 MB/).waitFor();
  await chooseFile(page, "old.txt", Buffer.from("caf\xe9\r\ncan\x92t\r\n", "latin1"));
  await untilHeading(page, "2 words taken");
  assert.deepEqual(await itemsOf(page, "Words taken"), ["café", "can’t"]);

  const words = edition.words.tier("common").words().filter((word) => word.length <= 15);
  await chooseFile(page, "Common.txt", Buffer.from(`\ufeff${words.join("\r\n")}`, "utf16le"));
  const count = words.length.toLocaleString("en");
  await page.getByText(`${count} words taken`).waitFor();
  await press(page, "Save list");
  await page.getByRole("article", { name: "Common" }).getByText(`${count} words`).waitFor();
  assert.equal((await download(page, "Download")).text, words.join("\n"));
  await press(page, "Hand");
  await choose(page, "Easy");
  await press(page, "Play");
  await page.getByText(/…, \d+ letters/).waitFor();
});

siteTest("A ready-made list is one press away, in each language", async (site) => {
  const page = await openLists(site);
  await press(page, "Ready-made lists");
  await page.getByLabel("Language of the words").selectOption("de");
  const first = page.locator("[lang=de]").getByRole("button").first();
  const words = await first.locator(".sample").textContent();
  await assertAccessible(page);
  await first.click();
  await page.getByRole("article").getByText(`Deutsch · ${words}`).waitFor();
  await press(page, "Hand");
  await press(page, "Play");
  await page.getByText(/…, \d+ letters/).waitFor();
});

siteTest("A list's link turns family mode on, until someone turns it off", async (site) => {
  const list = { name: "Week 3", language: "en", entries: [{ text: "moon" }] };
  const page = await site.open(`/#list=${makeListLink(list)}`);
  await page.getByText("Family mode is now on").waitFor();
  for (const isOn of [true, false]) {
    await visit(page, "/?game=none");
    await press(page, "Main menu");
    await pressOnTitle(page, "Options");
    assert.equal(await page.getByLabel("Family mode").isChecked(), isOn);
    await page.getByLabel("Family mode").uncheck();
  }
});

siteTest("A saved list's page offers no Save, and has no report of a namesake", async (site) => {
  const page = await openLists(site);
  const namesakes = [["sun"], ["moon", "star"], ["moon"]];
  for (const words of namesakes) {
    await press(page, "New list");
    await page.getByLabel("List name").fill("Spellings");
    await typeList(page, words.join("\n"), words.length);
    await press(page, "Save list");
  }
  const pressOnCard = (index, name) =>
    page.getByRole("article").nth(index).getByRole("button", { name, exact: true }).click();
  await pressOnCard(0, "Test");
  await heard(page);
  await typeWord(page, "moon");
  await press(page, "Back to the list");
  await page.getByText("Reports").waitFor();
  assert.equal(await page.getByRole("button", { name: "Save list" }).count(), 0);

  await press(page, "Back");
  await pressOnTitle(page, "My lists");
  for (const [index, reports] of [1, 0, 0].entries()) {
    await pressOnCard(index, "Sheets, whiteboard and voice");
    await page.getByText("For the teacher").waitFor();
    assert.equal(await page.getByText("Reports").count(), reports);
    await press(page, "Back");
  }
});
