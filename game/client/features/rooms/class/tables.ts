/** All of a class's results as tables: the sheets of its workbook, and its CSV files. */
import { localDate } from "../../../../formats/api/calendar.ts";
import {
  type ClassRound,
  SET_ACTIVITIES,
  type WordCount,
} from "../../../../formats/api/classes.ts";
import type { RunResult } from "../../../../formats/api/rooms.ts";
import { t } from "../../../platform/messages.ts";
import { detailText, resultText } from "../../../play/list_words/marks.tsx";
import type { Table } from "../results_screen.tsx";
import type { Row } from "../spreadsheet.ts";
import { byName, misspellingsText, sumOf, tallyWords } from "../tally.ts";
import { statusText, supportsText } from "../wording.ts";
import type { Plan } from "./plan.ts";
import { cellsOf, groupText, hasBegun, kindText, type PupilRow, weeksOf } from "./weeks.ts";

/** With their counted try in each round. */
type Pupil = PupilRow & { readonly runs: ReadonlyMap<number, RunResult> };

export async function loadTables(plan: Plan): Promise<Table[]> {
  await plan.refresh();
  const rounds = plan.view.rounds.filter((round) => hasBegun(round, plan.now))
    .sort((a, b) => a.week.localeCompare(b.week));
  const pupils: Pupil[] = [];
  // One at a time, as each is a pupil's whole year.
  for (const pupil of byName(plan.view.pupils)) {
    const runs = await plan.runsOf(pupil.id);
    pupils.push({ ...pupil, runs: new Map(runs.map((run) => [run.round, run])) });
  }

  /** Each round's rows, after the cells that say which round it is. */
  const byRound = (head: Row, rowsOf: typeof tryRows) => (): Row[] => [
    [t("Week"), t("Group"), t("Word list"), t("Kind"), ...head],
    ...rounds.flatMap((round) => {
      const { week, group, terms, activity } = round;
      const which = [week, groupText(group), terms.listName ?? "", kindText(activity)];
      return rowsOf(round, pupils).map((row) => [...which, ...row]);
    }),
  ];
  const [name, word, count] = [t("Name"), t("Word"), countHead()];
  const tryHead = [name, t("Status"), ...count, t("Tries"), t("Date"), t("Supports")];
  return [
    { name: t("Weeks"), rows: () => weekRows(rounds, pupils) },
    { name: t("Who has done it"), rows: byRound(tryHead, tryRows) },
    { name: t("Words"), rows: byRound([word, ...count, t("Commonest misspellings")], wordRows) },
    { name: t("Answers"), rows: byRound([name, word, t("Mark"), t("Details")], answerRows) },
  ];
}

function countHead(): string[] {
  return [t("Spelled"), t("Spelled with help"), t("Asked")];
}

/** Each number has a cell of its own, as a spreadsheet would take `8/10` for a date. */
function countCells(count: WordCount | null): Row {
  return [count?.spelled, count?.helped, count?.asked];
}

/** Pupils against weeks. */
function weekRows(rounds: readonly ClassRound[], pupils: readonly Pupil[]): Row[] {
  const columns = weeksOf(rounds).flatMap((week) =>
    SET_ACTIVITIES.map((kind) => ({
      name: `${week} ${kindText(kind)}`,
      rounds: rounds.filter((round) => round.week === week && round.activity === kind),
    }))
  ).filter(({ rounds }) => rounds.length > 0);
  const parts = [...countHead(), t("Status")];
  const head = columns.flatMap(({ name }) => parts.map((part) => `${name}: ${part}`));
  const rows = pupils.map((pupil) => [
    pupil.name,
    pupil.group ?? undefined,
    ...columns.flatMap(({ rounds }) => {
      const cells = cellsOf(pupil, rounds);
      const played = cells.filter((cell) => cell !== null);
      const count = played.length > 0 ? sumOf(played) : null;
      const supports = rounds.map(({ id }) => supportsText(pupil.runs.get(id)?.supports));
      const status = [...cells.map(statusText), ...supports].filter(Boolean).join(" · ");
      return [...countCells(count), status];
    }),
  ]);
  return [[t("Name"), t("Group"), ...head], ...rows];
}

/** A row for each pupil for whom the round was set. */
function tryRows(round: ClassRound, pupils: readonly Pupil[]): Row[] {
  return pupils.flatMap((pupil) =>
    cellsOf(pupil, [round]).map((cell) => {
      const figures = [...countCells(cell), cell?.attempts];
      const supports = supportsText(pupil.runs.get(round.id)?.supports);
      return [pupil.name, statusText(cell), ...figures, cell ? localDate(cell.at) : "", supports];
    })
  );
}

function wordRows({ id }: ClassRound, pupils: readonly Pupil[]): Row[] {
  const runs = pupils.flatMap(({ runs }) => runs.get(id) ?? []);
  return tallyWords(runs[0]?.words.map(({ text }) => text) ?? [], runs)
    .map((word) => [word.text, ...countCells(word), misspellingsText(word.misspellings)]);
}

function answerRows({ id }: ClassRound, pupils: readonly Pupil[]): Row[] {
  return pupils.flatMap(({ name, runs }) =>
    runs.get(id)?.words.map((word) => [name, word.text, resultText(word), detailText(word)]) ?? []
  );
}
