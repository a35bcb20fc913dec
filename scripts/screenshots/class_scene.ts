/** A class with six weeks of tests behind it, for the README's picture of the teacher's grid. */
import { DAY_MS } from "../../game/formats/api/calendar.ts";
import type { Listen } from "../../game/rules/listen/state.ts";
import { createRandom, nextBelow } from "../../game/rules/random.ts";
import type { Session } from "../../game/rules/session.ts";
import { answerWords, listOf, openClass, setRound } from "../../game/server/rooms/class/testing.ts";
import { accepted } from "../../game/server/rooms/testing.ts";
import type { TestServer } from "../../game/server/testing.ts";

/** From the surest speller to the least. */
const PUPILS = ["Heron", "Otter", "Badger", "Wren", "Vole", "Newt"];
const WORDS = "because friend island knife weight rhythm until people school laugh".split(" ");
const WEEKS = 6;

/** Gives the teacher's private link. The server's clock is left in the last week. */
export async function teachClass(server: TestServer): Promise<string> {
  const [teacher, ...pupils] = await openClass(server.url, ...PUPILS);
  if (!teacher) throw new Error("The class has no teacher");
  const random = createRandom(1);
  for (let week = 1; week <= WEEKS; week++) {
    server.pass(7 * DAY_MS);
    const list = listOf(`Week ${week}`, ...WORDS);
    const round = await setRound(teacher, list, server.services.now(), { activity: "test" });
    for (const [place, pupil] of pupils.entries()) {
      const slips = WORDS.filter(() => nextBelow(random, 10 + 2 * week) < 1 + 1.5 * place)
        .map((word) => [word, word.slice(0, -1)]);
      // A class's rounds are all of Listen and spell.
      const session = await pupil.session(round, { attempt: 1 }) as Session<Listen>;
      answerWords(session, Infinity, Object.fromEntries(slips));
      accepted(await pupil.send(round, session, { attempt: 1 }));
    }
  }
  const pass = crypto.randomUUID();
  accepted(await teacher.post("/passes", { pass }));
  return `/#room=${teacher.code}&host=${pass}`;
}
