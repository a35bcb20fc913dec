import assert from "node:assert/strict";
import {
  assertAccessible,
  download,
  PHONE,
  press,
  pressOnTitle,
  untilHeading,
  valueOf,
  visit,
} from "../../../../../scripts/test/page.ts";
import { DAY_MS } from "../../../../formats/api/calendar.ts";
import { listOf, openClass, setRound } from "../../../../server/rooms/class/testing.ts";
import { accepted } from "../../../../server/rooms/testing.ts";
import { onlineTest, openFromTitle, sees } from "../../testing.ts";
import {
  back,
  finish,
  MONDAY,
  openAsTeacher,
  setWeek,
  spell,
  storedOn,
  workbookOf,
} from "./testing.ts";
import { openDevice } from "../testing.ts";

onlineTest("a card stays neither in the history nor after its tab", async (site) => {
  const [teacher] = await openClass(site.server.url, "Mia");
  const { pupils: [{ card }] } = accepted(await teacher.get("/class"));
  const page = await openDevice(site, `/#card=${card}`);
  await untilHeading(page, "Mia");
  const { entries } = await (await page.context().newCDPSession(page))
    .send("Page.getNavigationHistory");
  assert.deepEqual(entries.filter(({ url }) => url.includes(card)), []);

  const other = await site.openTab(page.context(), "/#card=");
  await other.locator("nav.menu").waitFor();
  await page.getByRole("switch", { name: "Only I use this device" }).check();
  await visit(other, "/#card=");
  await untilHeading(other, "Mia");
  await press(other, "Leave");
  await page.locator("nav.menu").waitFor();
  assert.doesNotMatch(await storedOn(page), new RegExp(`Mia|${card}`));
});

onlineTest("a class is exported, deleted and imported, and a pupil is erased", async (site) => {
  const [host] = await openClass(site.server.url, "Mia", ...Array(59).fill("Sam"));
  // So many rows are zipped in another way than a few are.
  for (let week = 0; week < 12; week++) {
    await setRound(host, listOf("Birds", "owl"), site.server.services.now() - week * 1000);
  }
  const { pupils: [{ card }] } = accepted(await host.get("/class"));
  const pass = "a-private-link-for-a-test-0123456789";
  accepted(await host.post("/passes", { pass }));
  const mia = await openDevice(site, `/#card=${card}`);
  await mia.getByRole("button", { name: "Practise" }).first().click();
  await spell(mia, 1);
  await finish(mia);

  const teacher = await openDevice(site, `/#room=${host.code}&host=${pass}`);
  await press(teacher, "Results");
  assert.equal((await workbookOf(teacher))["Who has done it"].length, 1 + 60 * 12);
  await back(teacher, 2);
  await press(teacher, "Manage");
  await assertAccessible(teacher);
  const file = await download(teacher, "Export the class");
  await press(teacher, "Delete the class");
  await press(teacher, "Delete");
  await teacher.locator("nav.menu").waitFor();
  await openFromTitle(teacher, "New class");
  const pick = (text) =>
    teacher.locator("[type=file]")
      .setInputFiles({ name: file.name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await pick(file.text.slice(0, 500));
  await sees(teacher, "This is not a whole file of a class");
  await pick(file.text);
  await sees(teacher, "1 of 60 done");
  await visit(mia, `/#card=${card}`);
  await sees(mia, "11 things to do");

  await press(teacher, "Pupils");
  await press(teacher, "Mia");
  await press(teacher, "Erase this pupil");
  await press(teacher, "Erase");
  await untilHeading(teacher, "59 pupils");
  await untilHeading(mia, "This card does not work");
});

onlineTest("a round's dates are changed, and a pupil joins the class later", async (site) => {
  const [host] = await openClass(site.server.url, "Mia/Red");
  const teacher = await openAsTeacher(site, host);
  await setWeek(teacher, { Red: "owl" }, "No test");
  await setWeek(teacher, { Red: "wren" });
  await site.skipAhead(8 * DAY_MS, teacher);
  await visit(teacher);
  await press(teacher, "Pupils");
  await press(teacher, "Add pupils");
  await teacher.getByRole("textbox", { name: "Pupils" }).fill("Ava, red");
  await assertAccessible(teacher);
  await press(teacher, "Add them");
  const ava = await openDevice(site, await valueOf(teacher, "Link"), PHONE);
  await sees(ava, "1 thing to do");
  await back(teacher);
  await untilHeading(teacher, "Red · 2 pupils");
  await back(teacher);
  await sees(teacher, "Not yet: Ava · Mia");

  // She does not owe the week before she came, until it is opened again.
  await press(teacher, "Week before");
  await sees(teacher, "Not yet: Mia");
  await teacher.getByRole("button", { name: /^Practice/ }).click();
  await press(teacher, "Change dates");
  await press(teacher, "Save");
  await sees(teacher, "That day has passed.");
  await assertAccessible(teacher);
  await teacher.getByLabel("Opens").fill("2029-01-08");
  await teacher.getByLabel("Due").fill("2029-01-12");
  await press(teacher, "Save");
  await sees(teacher, "The class ends before then.");
  await teacher.getByLabel("Opens").fill("2027-03-08");
  await teacher.getByLabel("Due").fill("2027-03-19");
  await press(teacher, "Save");
  await sees(teacher, "By Friday 19 March");
  await sees(ava, "2 things to do");
}, MONDAY);

onlineTest("a teacher's device keeps a class's key for a year with no visit", async (site) => {
  const [host] = await openClass(site.server.url, "Mia");
  const teacher = await openAsTeacher(site, host);
  await untilHeading(teacher, "Owls");
  await back(teacher);
  await site.skipAhead(365 * DAY_MS, teacher);
  await visit(teacher, "/");
  await pressOnTitle(teacher, "Teachers");
  await press(teacher, "Owls");
  await sees(teacher, "Give each pupil their card");
});
