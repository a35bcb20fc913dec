import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import {
  assertAccessible,
  itemsOf,
  lettersOn,
  press,
  siteTest,
  typeWord,
  valueOf,
  visit,
} from "../../../../scripts/test/page.ts";
import { makeListLink } from "../../../formats/list_link.ts";
import { edition } from "../../../rules/testing.ts";

async function openEditor(site) {
  const page = await site.open("/");
  await page.keyboard.press("Escape");
  await press(page, "My lists");
  await press(page, "New list");
  return page;
}

const chooseFile = (page, name, buffer) =>
  page.getByLabel("Or choose a text or CSV file").setInputFiles({ name, mimeType: "", buffer });

siteTest(
  "A teacher pastes a list and shares it; a pupil plays it and prints a page",
  async (site) => {
    const teacher = await openEditor(site);
    await teacher.getByLabel("Words", { exact: true })
      .fill("Week 3 <b>spellings</b>\n1. Whale\n2. don't\n3. café\n4. zorblat");
    await teacher.getByText("3 words taken, 2 left out").waitFor();
    assert.deepEqual(await itemsOf(teacher, "Words taken"), ["whale", "cafe", "zorblat"]);
    assert.match((await itemsOf(teacher, "Left out"))[1], /^Line 3: .*don't.* apostrophe/);
    await assertAccessible(teacher);
    await teacher.getByLabel("List name").fill("<b>Week 3</b>");
    await press(teacher, "Save list");
    await teacher.evaluate(`Object.defineProperty(navigator, "clipboard", { value: undefined })`);
    await press(teacher, "Share");
    const link = await teacher.getByLabel("Text to copy").inputValue();
    await assertAccessible(teacher);

    const page = await site.open(link);
    await page.getByText("3 words taken").waitFor();
    await press(page, "Save list");
    await page.getByRole("heading", { name: "<b>Week 3</b>" }).waitFor();
    await press(page, "Rain");
    await page.getByRole("switch", { name: "Calm" }).check();
    await press(page, "Play");
    await page.getByLabel("Moves left").waitFor();

    // Spell the word that only the list knows, when it falls, and let the others go by.
    const zorblat = edition.engine.compile(["zorblat"]);
    while (!zorblat.longestFrom(await lettersOn(page))) await page.keyboard.press(" ");
    await page.getByText(/…, \d letters/).waitFor();
    await typeWord(page, "zorblat");
    assert.deepEqual(await itemsOf(page, "Words formed"), ["zorblat 18, on your list"]);
    for (const button of ["Next level", "Continue"]) {
      await page.keyboard.type(" ".repeat(Number(await valueOf(page, "Moves left"))));
      await page.getByRole("button", { name: button }).press("Enter");
    }

    await page.getByText("1 of 3 words spelled").waitFor();
    assert.deepEqual(await itemsOf(page, "Not spelled yet"), ["whale", "cafe"]);
    await page.getByText(/^Unranked/).waitFor();
    const report = page.getByRole("region", { name: "Your list" });
    await report.getByRole("button", { name: "whale" }).click();
    await page.getByText(/sea mammal/).waitFor();
    await report.getByRole("button", { name: "zorblat" }).focus();
    await page.getByText("We have no definition of this word.").waitFor();
    await assertAccessible(page);

    await page.emulateMedia({ media: "print" });
    assert.ok(await page.getByText("1 of 3 words spelled").isVisible());
    assert.ok(!await page.getByRole("button", { name: "Main menu" }).isVisible());
  },
);

siteTest("A list's link opens whole, and Back leads from it to the title", async (site) => {
  const words = ["spelling", "cat"];
  const link = `/#list=${makeListLink({ name: "Week 4", words })}`;
  for (const buttons of [["Back"], ["Save list", "Back"]]) {
    const page = await site.open(link);
    await page.getByText(/words? taken/).waitFor();
    assert.deepEqual(await itemsOf(page, "Words taken"), words);
    for (const button of buttons) {
      await press(page, button);
      if (button === "Save list") await page.getByRole("article", { name: "Week 4" }).waitFor();
    }
    await page.getByRole("navigation", { name: "Games" }).waitFor();
  }
});

siteTest("Files are read as they were saved, or refused by name", async (site) => {
  const page = await openEditor(site);
  await chooseFile(page, "list.pdf", Buffer.from("%PDF-1.7\n"));
  await page.getByText(/This is a PDF/).waitFor();
  assert.ok(await page.getByRole("button", { name: "Save list" }).isDisabled());

  const drop = (content, name) =>
    page.locator(".panel").evaluate((panel, [content, name]) => {
      const dataTransfer = new DataTransfer();
      const parts = typeof content === "number" ? new Uint8Array(content) : content;
      dataTransfer.items.add(new File([parts], name));
      panel.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, [content, name]);
  await drop(40_000_000, "huge.txt");
  await page.getByText(/32 MB/).waitFor();
  await drop("cat,chat\ndog,chien\nbird,oiseau\n", "pets.csv");
  await page.getByText("Which columns hold the words?").waitFor();
  await page.getByRole("switch", { name: "Column 2" }).click();
  await page.getByRole("heading", { name: /^[36] words taken/ }).waitFor();
  assert.equal(
    (await itemsOf(page, "Words taken")).includes("chien"),
    await page.getByRole("switch", { name: "Column 2" }).isChecked(),
  );

  const words = edition.words.tier("common").words().filter((word) => word.length <= 15);
  await chooseFile(page, "Common.txt", Buffer.from(`\ufeff${words.join("\r\n")}`, "utf16le"));
  const count = words.length.toLocaleString("en");
  await page.getByText(`${count} words taken`).waitFor();
  await press(page, "Save list");

  await visit(page);
  await page.keyboard.press("Escape");
  await press(page, "My lists");
  await press(page, "Delete");
  await press(page, "Undo");
  await page.getByRole("article", { name: "Common" }).getByText(`${count} words`).waitFor();
  const download = page.waitForEvent("download");
  await press(page, "Download");
  assert.equal(await Deno.readTextFile(await (await download).path()), words.join("\n"));
});
