/** A class's rounds and dates, and how they are named to its teacher and its pupils alike. */
import type { Cell, ClassRound, ClassView } from "../../../../formats/api/classes.ts";
import { groupBy } from "../../../../rules/group_by.ts";
import { dayText, t, timeText } from "../../../platform/messages.ts";

export type PupilRow = ClassView["pupils"][number];

/** A live test is `waiting` until the teacher starts it. */
export function stageOf(
  { startsAt, endsAt }: ClassRound,
  now: number,
): "waiting" | "ahead" | "open" | "closed" {
  if (endsAt === 0) return "waiting";
  return now < startsAt ? "ahead" : now < endsAt ? "open" : "closed";
}

export function isLive({ terms }: ClassRound): boolean {
  return terms.mode === "live";
}

/** Whether a pupil could have done it by now. */
export function hasBegun(round: ClassRound, now: number): boolean {
  return ["open", "closed"].includes(stageOf(round, now));
}

/** From the start of one day on this device to the end of another. */
export function spanOf(first: string, last: string): Pick<ClassRound, "startsAt" | "endsAt"> {
  return { startsAt: Date.parse(`${first}T00:00`), endsAt: Date.parse(`${last}T23:59:59.999`) };
}

/** The weeks in which anything is set, the first first. */
export function weeksOf(rounds: readonly ClassRound[]): string[] {
  return [...new Set(rounds.map(({ week }) => week))].sort();
}

/** Each list that was set, with its practice and its test. */
export function byList(rounds: readonly ClassRound[]): [ClassRound, ...ClassRound[]][] {
  const lists = groupBy(rounds, ({ week, group, terms }) => `${week} ${group} ${terms.listName}`);
  return [...lists.values()].flatMap(([first, ...rest]) => first ? [[first, ...rest]] : []);
}

/** In the order in which the roster first names them. */
export function groupsOf(pupils: readonly { readonly group: string | null }[]): string[] {
  return [...new Set(pupils.flatMap(({ group }) => group ?? []))];
}

/** A pupil's cell in each of `rounds` that is set for them. */
export function cellsOf({ cells }: PupilRow, rounds: readonly ClassRound[]): (Cell | null)[] {
  return rounds.filter(({ id }) => id in cells).map(({ id }) => cells[id] ?? null);
}

export function weekText(week: string): string {
  return t("Week of {date}", { date: dayText(week) });
}

export function weekdayText(time: number): string {
  return timeText(time, { weekday: "long", day: "numeric", month: "long" });
}

export function groupText(group: string | null): string {
  return group ?? t("Everyone");
}

/** Nothing for a list that was pasted with no name, and so was named after its week. */
export function givenListName({ week, terms: { listName } }: ClassRound): string {
  return listName?.startsWith(weekText(week)) ? "" : listName ?? "";
}

/** For a pupil, who is not told what the teacher calls their group. */
export function listTitle(round: ClassRound): string {
  return givenListName(round) || weekText(round.week);
}

export function kindText(activity: ClassRound["activity"]): string {
  return activity === "test" ? t("Test ##a noun") : t("Practice ##of a list");
}

export function pupilsText(count: number): string {
  return t("{count, plural, one {# pupil} other {# pupils}}", { count });
}

export function whenText(round: ClassRound, now: number): string {
  switch (stageOf(round, now)) {
    case "waiting":
      return t("In class, not started");
    case "ahead":
      return t("Opens on {day}", { day: weekdayText(round.startsAt) });
    case "open":
      return isLive(round) ? t("On now") : t("By {day}", { day: weekdayText(round.endsAt) });
    case "closed":
      return t("Closed on {day}", { day: weekdayText(round.endsAt) });
  }
}
