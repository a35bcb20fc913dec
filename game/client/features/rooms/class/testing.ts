/** What the browser tests of classes share. Nothing else imports this. */
import readXlsxFile from "read-excel-file/node";
import { assertAccessible, choose, press, typeWord } from "../../../../../scripts/test/page.ts";
import { heard } from "../../../../../scripts/test/speech.ts";
import { accepted } from "../../../../server/rooms/testing.ts";
import { sees } from "../../testing.ts";
import { openDevice } from "../testing.ts";

/** Spells `count` words as they are said, making each of `slips` once. */
export async function spell(page, count, slips = {}, isTest = false) {
  for (let left = count; left > 0; left--) {
    const [{ text }] = await heard(page);
    await typeWord(page, slips[text] ?? text);
    if (!isTest && slips[text]) left++;
    delete slips[text];
    if (!isTest) await page.keyboard.press("Enter");
  }
}

export async function finish(page) {
  await sees(page, "Your teacher has your result.");
  await page.getByRole("button", { name: "Continue" }).press("Enter");
}

/** Pastes a list for each group, and gives the number of presses that setting the week took. */
export async function setWeek(teacher, lists, test) {
  await teacher.evaluate(`presses = 0; onpointerdown = onkeydown = () => void presses++`);
  await press(teacher, "Set a week");
  for (const [group, words] of Object.entries(lists)) {
    await teacher.getByLabel(`Words for ${group}`).click();
    await teacher.keyboard.insertText(words);
  }
  if (test) await choose(teacher, test);
  await assertAccessible(teacher);
  await press(teacher, "Set the week");
  await teacher.getByRole("button", { name: "Week after" }).waitFor();
  return await teacher.evaluate("presses");
}

export async function workbookOf(teacher) {
  await press(teacher, "Download");
  const [file] = await Promise.all([
    teacher.waitForEvent("download"),
    press(teacher, "Everything, for Excel (.xlsx)"),
  ]);
  const sheets = await readXlsxFile(await file.path());
  return Object.fromEntries(sheets.map(({ sheet, data }) => [sheet, data]));
}

export async function back(page, times = 1) {
  for (let left = times; left > 0; left--) await press(page, "Back");
}

export const storedOn = (page) => page.evaluate("JSON.stringify([localStorage, sessionStorage])");

/** Opens the class on a device of its teacher's. */
export async function openAsTeacher(site, host) {
  const pass = "a-private-link-for-a-test-0123456789";
  accepted(await host.post("/passes", { pass }));
  return await openDevice(site, `/#room=${host.code}&host=${pass}`);
}

export const MONDAY = Date.UTC(2027, 2, 8, 9);
