/** Questions about a class's rounds, for its teacher and its pupils alike. */
import { addDays } from "../../../../formats/api/calendar.ts";
import type { Cell, ClassRound, ClassView } from "../../../../formats/api/classes.ts";
import { groupBy } from "../../../../rules/group_by.ts";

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

/** When `date` begins on this device. */
export function startOfDay(date: string): number {
  return new Date(`${date}T00:00`).getTime();
}

export function endOfDay(date: string): number {
  return startOfDay(addDays(date, 1)) - 1;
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

export function byName<T extends { readonly name: string }>(pupils: readonly T[]): T[] {
  return pupils.toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

/** The pupils for whom a round is set. */
export function pupilsOf({ pupils }: ClassView, { id }: ClassRound): PupilRow[] {
  return byName(pupils.filter(({ cells }) => id in cells));
}

/** A pupil's cell in each of `rounds` that is set for them. */
export function cellsOf({ cells }: PupilRow, rounds: readonly ClassRound[]): (Cell | null)[] {
  return rounds.filter(({ id }) => id in cells).map(({ id }) => cells[id] ?? null);
}

/** The rounds that a pupil could have done by now. */
export function begunRounds({ rounds }: ClassView, now: number): ClassRound[] {
  return rounds.filter((round) => ["open", "closed"].includes(stageOf(round, now)));
}
