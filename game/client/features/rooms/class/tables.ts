/** All of a class's results as tables: the sheets of its workbook, and its CSV files. */
import { localDate } from "../../../../formats/api/calendar.ts";
import { type ClassRound, SET_ACTIVITIES } from "../../../../formats/api/classes.ts";
import type { RunResult } from "../../../../formats/api/rooms.ts";
import { t } from "../../../platform/messages.ts";
import { detailText, resultText } from "../../../play/list_words/marks.tsx";
import { tallyWords } from "../tally.ts";
import { supportsText } from "../wording.ts";
import { byName, cellsOf, type PupilRow, weeksOf } from "./weeks.ts";
import { cellStatusText, groupText, kindText } from "./wording.ts";
import type { Row } from "../workbook.ts";

export interface Results {
  /** The rounds that have begun. */
  readonly rounds: readonly ClassRound[];
  readonly pupils: readonly (PupilRow & { readonly runs: readonly RunResult[] })[];
}

export interface Table {
  name(): string;
  /** The first is the heading. */
  rows(results: Results): Row[];
}

export const TABLES: readonly Table[] = [
  { name: () => t("Weeks"), rows: weekRows },
  { name: () => t("Who has done it"), rows: tryRows },
  { name: () => t("Words"), rows: wordRows },
  { name: () => t("Answers"), rows: answerRows },
];

/** Pupils against weeks. A mark is two numbers, as a spreadsheet would take `8/10` for a date. */
function weekRows({ rounds, pupils }: Results): Row[] {
  const columns = weeksOf(rounds).flatMap((week) =>
    SET_ACTIVITIES.map((kind) => ({
      name: `${week} ${kindText(kind)}`,
      rounds: rounds.filter((round) => round.week === week && round.activity === kind),
    }))
  ).filter(({ rounds }) => rounds.length > 0);
  const parts = [t("Spelled"), t("Asked"), t("Status")];
  return [
    [
      t("Name"),
      t("Group"),
      ...columns.flatMap(({ name }) => parts.map((part) => `${name}: ${part}`)),
    ],
    ...byName(pupils).map((pupil) => [
      pupil.name,
      pupil.group ?? undefined,
      ...columns.flatMap(({ rounds }) => {
        const cells = cellsOf(pupil, rounds);
        const sum = (field: "spelled" | "asked") =>
          cells.some(Boolean)
            ? cells.reduce((sum, cell) => sum + (cell?.[field] ?? 0), 0)
            : undefined;
        const notes = rounds.map((round) => supportsText(runOf(pupil, round)?.supports));
        const status = [...cells.map(cellStatusText), ...notes].filter(Boolean).join(" · ");
        return [sum("spelled"), sum("asked"), status];
      }),
    ]),
  ];
}

/** A row for each pupil in each round that was set for them. */
function tryRows({ rounds, pupils }: Results): Row[] {
  const head = [t("Name"), t("Status"), t("Spelled"), t("Asked"), t("Tries"), t("Date")];
  return byRound(
    rounds,
    [...head, t("Supports")],
    (round) =>
      byName(pupils).flatMap((pupil) =>
        cellsOf(pupil, [round]).map((cell) => [
          pupil.name,
          cellStatusText(cell),
          cell?.spelled,
          cell?.asked,
          cell?.attempts,
          cell ? localDate(cell.at) : undefined,
          supportsText(runOf(pupil, round)?.supports),
        ])
      ),
  );
}

function wordRows({ rounds, pupils }: Results): Row[] {
  const head = [t("Word"), t("Spelled"), t("Asked"), t("Commonest misspellings")];
  return byRound(rounds, head, (round) => {
    const played = pupils.map((pupil) => ({ ...pupil, lastRound: 0, run: runOf(pupil, round) }));
    const words = played.find(({ run }) => run)?.run?.words.map(({ text }) => text) ?? [];
    return tallyWords({ words, pupils: played }).map(({ text, spelled, asked, misspellings }) => [
      text,
      spelled,
      asked,
      misspellings.map(([typed, count]) => count > 1 ? `${typed} ×${count}` : typed).join(", "),
    ]);
  });
}

function answerRows({ rounds, pupils }: Results): Row[] {
  return byRound(
    rounds,
    [t("Name"), t("Word"), t("Mark"), t("Details")],
    (round) =>
      byName(pupils).flatMap((pupil) =>
        (runOf(pupil, round)?.words ?? [])
          .map((word) => [pupil.name, word.text, resultText(word), detailText(word)])
      ),
  );
}

function runOf({ runs }: Results["pupils"][number], { id }: ClassRound): RunResult | null {
  return runs.find(({ round }) => round === id) ?? null;
}

/** Each round's rows, week by week, after the cells that say which round it is. */
function byRound(
  rounds: readonly ClassRound[],
  head: Row,
  rowsOf: (round: ClassRound) => Row[],
): Row[] {
  return [
    [t("Week"), t("Group"), t("Word list"), t("Kind"), ...head],
    ...rounds.toSorted((a, b) => a.week.localeCompare(b.week)).flatMap((round) => {
      const { week, group, terms, activity } = round;
      const which = [week, groupText(group), terms.listName ?? "", kindText(activity)];
      return rowsOf(round).map((row) => [...which, ...row]);
    }),
  ];
}
