import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { fromRoot } from "../../../../scripts/paths.ts";
import { asOldest } from "../../../../scripts/test/oldest.ts";
import {
  assertAccessible,
  itemsOf,
  PHONE,
  press,
  siteTest,
  spillsOn,
  untilHeading,
} from "../../../../scripts/test/page.ts";
import { heard } from "../../../../scripts/test/speech.ts";
import { pickFile, pickWordFile } from "./editor_testing.ts";
import { openLists, typeList } from "./testing.ts";

const readSample = (name) => readFileSync(fromRoot("game/formats/word_list/files/samples", name));
const pickSample = (page, name) => pickFile(page, name, readSample(name));

async function openEditor(site) {
  const page = await openLists(site);
  await press(page, "New list");
  await untilHeading(page, "0 words taken");
  return page;
}

/** As the device keeps them. */
async function savedLists(page) {
  await untilHeading(page, "My lists");
  const key = await page.evaluate(`Object.keys(localStorage).find((key) => /\\blists$/.test(key))`);
  const save = JSON.parse(await page.evaluate((key) => localStorage.getItem(key), key));
  return Object.values(save).find(Array.isArray).map(({ id: _, ...list }) => list);
}

siteTest(
  "Each kind of file fetches only its own library, and reads in the oldest Safari",
  async (site) => {
    const page = await openEditor(site);
    const fetched = [];
    await page.context().route(/file_worker-/, async (route) => {
      const [, name] = /file_worker-(pdfjs|lib|excel|[A-Z\d]+\.js)/.exec(route.request().url()) ??
        [];
      const response = await route.fetch();
      const isWorker = name?.endsWith(".js");
      if (name && !isWorker) fetched.push(name);
      await route.fulfill({
        response,
        body: (isWorker ? asOldest("safari") : "") + await response.text(),
      });
    });
    for (
      const [name, library, count] of [
        ["table.docx", "lib", 4],
        ["groups.pdf", "pdfjs", 9],
        ["book.xlsx", "excel", 4],
      ]
    ) {
      await pickSample(page, name);
      await page.getByRole("heading", { name: `${count} words taken` }).waitFor();
      assert.deepEqual(fetched.splice(0), [library]);
    }
    // The library would unpack a sheet this large in a worker that the page's policy forbids.
    const parts = unzipSync(readSample("book.xlsx"));
    const sheet = strFromU8(parts["xl/worksheets/sheet1.xml"]);
    parts["xl/worksheets/sheet1.xml"] = strToU8(
      sheet.replace("<row", `${" ".repeat(2 ** 21)}<row`),
    );
    await typeList(page, "cat", 1);
    await pickFile(page, "large.xlsx", zipSync(parts));
    await page.getByRole("heading", { name: "4 words taken" }).waitFor();
    await pickSample(page, "scan.pdf");
    await page.getByText(/This file is a scan/).waitFor();
    assert.deepEqual(await itemsOf(page, "Words taken"), ["café", "a lot", "hen", "true"]);
  },
);

siteTest("A file that takes too long to open is given up, and the typing stays", async (site) => {
  const page = await openEditor(site);
  await typeList(page, "cat", 1);
  await page.context().route(/file_worker-excel/, (route) =>
    route.fulfill({
      contentType: "text/javascript",
      body: `export function read() { for (;;); }`,
    }));
  await page.evaluate(() => {
    const wait = setTimeout;
    globalThis.setTimeout = (act, ms) => wait(act, ms === 30_000 ? 300 : ms);
  });
  await pickSample(page, "book.xlsx");
  await page.getByText(/took over 30 seconds/).waitFor();
  assert.deepEqual(await itemsOf(page, "Words taken"), ["cat"]);
});

siteTest("A Word file of weeks is offered as a list for each", async (site) => {
  const page = await openEditor(site);
  await page.setViewportSize(PHONE.viewport);
  await pickWordFile(page, ["Week 1", "cat", "dog", "Week 2", "hen", "cat"], 3);
  await page.getByLabel("Clue for hen").fill("a bird");
  await page.getByRole("switch", { name: "Make a list for each of these" }).check();
  await assertAccessible(page);
  assert.deepEqual(await spillsOn(page), []);
  await press(page, "Save 2 lists");
  assert.deepEqual(await savedLists(page), [
    { name: "Week 1", language: "en", words: ["cat", "dog"] },
    { name: "Week 2", language: "en", words: [{ text: "hen", clue: "a bird" }, "cat"] },
  ]);
});

siteTest("The dictionary tells a flashcard's sides apart, in any language", async (site) => {
  const page = await openEditor(site);
  await page.getByLabel("Language of the words").selectOption("fr");
  await typeList(page, "dog\tchien\nhouse\tmaison", 2);
  assert.deepEqual(await itemsOf(page, "Words taken"), ["chien", "maison"]);

  await page.getByLabel("Language of the words").selectOption({ label: "Ukrainian" });
  await typeList(page, "cat\tкіт\nfamily\tсім’я\nhedgehog\tїжак", 3);
  await page.getByText("This device has no voice for Ukrainian.").waitFor();
  await press(page, "Save list");
  const [{ language, words }] = await savedLists(page);
  assert.deepEqual([language, words[1]], ["uk", { text: "сім’я", clue: "family" }]);
});

siteTest("An edit saves what was typed last, and how a word should sound", async (site) => {
  const page = await openEditor(site);
  await typeList(page, "freind - a pal\nread - old\nhouse - a home\nquiet - not loud", 4);
  await press(page, "Save list");
  await press(page, "Edit");
  await untilHeading(page, "4 words taken");
  await typeList(page, "friend\nread\nmouse\nquite\nhen\nread - in the past", 5);
  await press(page, "Hear read");
  assert.deepEqual((await heard(page)).map(({ text }) => text), ["read"]);
  await page.getByLabel("How read sounds").fill("red");
  await press(page, "Hear read");
  assert.deepEqual((await heard(page)).map(({ text }) => text), ["red"]);
  await assertAccessible(page);
  await press(page, "Save list");
  assert.deepEqual((await savedLists(page))[0].words, [
    { text: "friend", clue: "a pal" },
    { text: "read", clue: "in the past", say: "red" },
    "mouse",
    "quite",
    "hen",
  ]);
});
