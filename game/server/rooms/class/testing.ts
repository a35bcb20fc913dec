/** What the tests and the benchmark of classes share. Nothing else imports this. */
import { DAY_MS, utcDate } from "../../../formats/api/calendar.ts";
import { cardToken, type ClassView, type Pupil } from "../../../formats/api/classes.ts";
import type { Listen } from "../../../rules/listen/state.ts";
import { tryWord } from "../../../rules/listen/testing.ts";
import type { Session } from "../../../rules/session.ts";
import type { SpellingList } from "../../../rules/spelling_list.ts";
import { Client } from "../../testing.ts";
import { accepted, Member, openRoom } from "../testing.ts";

export function listOf(name: string, ...words: readonly string[]): SpellingList {
  return { name, language: "en", entries: words.map((text) => ({ text })) };
}

export function withCard({ client, code }: Member, { card }: Pick<Pupil, "card">): Member {
  return new Member(new Client(client.url, cardToken(card)), code);
}

/** The teacher, and then each pupil. A pupil is a name, or "name/group". */
export async function openClass(url: string, ...roster: readonly string[]): Promise<Member[]> {
  const teacher = await openRoom(url, { use: "class", name: "Owls" });
  const pupils = roster.map((line) => line.split("/")).map(([name, group]) => ({ name, group }));
  const view = accepted<ClassView>(await teacher.post("/pupils", { pupils }));
  return [teacher, ...view.pupils.map((pupil) => withCard(teacher, pupil))];
}

/** Sets `list` to practise for a week from `now`, unless `more` says otherwise. Gives the round. */
export async function setRound(
  teacher: Member,
  list: SpellingList,
  now: number,
  more: object = {},
): Promise<number> {
  const { id } = accepted<{ id: number }>(await teacher.post("/lists", { list }));
  const open = { startsAt: now, endsAt: now + 7 * DAY_MS };
  const round = { list: id, activity: "practise", week: utcDate(now), open, ...more };
  return accepted<{ id: number }>(await teacher.post("/rounds", round)).id;
}

/** Gives up to `count` answers. A word's first is the one in `wrong`, and any other is right. */
export function answerWords(
  session: Session<Listen>,
  count: number,
  wrong: Readonly<Record<string, string>> = {},
): Session<Listen> {
  for (let answers = 0; answers < count && session.pace !== "over"; answers++) {
    const { word, isRetry } = session.state.turn;
    tryWord(session, isRetry ? word : wrong[word]);
    session.act("next");
  }
  return session;
}
