import { LEVELS } from "../../game/rules/rain/levels.ts";
import { markdownTable } from "../markdown.ts";
import { type Goal, judge, shareOfExpert } from "./goals.ts";
import type { Findings } from "./playtest.ts";
import type { Row, Spread } from "./rows.ts";
import { capitalised, figure, percent, settingOf } from "./wording.ts";

export interface Table {
  /** Names the table's place in the docs. */
  readonly id: string;
  readonly title: string;
  readonly text: string;
}

const ABSENT = "–";

const UNITS: Readonly<Record<Goal["unit"], (value: number) => string>> = {
  rate: (rate) => percent(rate, 2),
  seconds: (seconds) => `${figure(seconds)} s`,
  ratio: (ratio) => `${figure(ratio, 2)}×`,
  count: figure,
};

/** The findings as tables. Those with nothing in them are left out. */
export function tabulate(findings: Findings): Table[] {
  return [passRates, runs, ladder, dealer, cheap, goals].flatMap((make) => make(findings));
}

function table(
  { id, title, textColumns }: Omit<Table, "text"> & { textColumns: number },
  header: readonly string[],
  rows: readonly (readonly string[])[],
): Table[] {
  return rows.length > 0 ? [{ id, title, text: markdownTable(header, rows, textColumns) }] : [];
}

function passRates({ rows }: Findings): Table[] {
  return table(
    { id: "levels", title: "Rain: runs that pass each level (%)", textColumns: 2 },
    ["Difficulty", "Player", ...Array.from({ length: LEVELS }, (_, index) => `${index + 1}`)],
    rows.flatMap(({ difficulty, player, passRateByLevel: rates }) =>
      rates
        ? [[capitalised(difficulty), player, ...rates.map((rate) => figure(100 * rate, 1))]]
        : []
    ),
  );
}

function runs({ rows }: Findings): Table[] {
  const cells = (spread?: Spread) =>
    spread
      ? [figure(spread.median), `${figure(spread.low)}–${figure(spread.high)}`]
      : [ABSENT, ABSENT];
  return table(
    { id: "runs", title: "Scores and survival: medians, and the middle 80%", textColumns: 2 },
    ["Game", "Player", "Score", "Middle 80%", "Seconds", "Middle 80%"],
    rows.map((row) => [settingOf(row), row.player, ...cells(row.score), ...cells(row.seconds)]),
  );
}

function ladder({ ladder }: Findings): Table[] {
  return table(
    { id: "ladder", title: "Hand: the computer in ten-hand matches", textColumns: 3 },
    ["Difficulty", "Strength", "Against", "Wins"],
    ladder.map((rung) => [
      capitalised(rung.difficulty),
      rung.player,
      rung.against,
      percent(rung.winRate),
    ]),
  );
}

function dealer({ dealer }: Findings): Table[] {
  return table(
    { id: "dealer", title: "Rain: what the sky holds", textColumns: 2 },
    ["Difficulty", "Words", "Of 4+", "Of 5+", "Of 6+", "No vowel", "J Q X Z", "Tiles", "Points"],
    dealer.map((figures) => [
      capitalised(figures.difficulty),
      figures.tier,
      ...[...Object.values(figures.holdsWordOf), figures.noVowelRate, figures.rareLetterRate]
        .map(UNITS.rate),
      figure(figures.tilesPerLevel),
      figure(figures.pointsPerLevel),
    ]),
  );
}

function cheap({ cheap, rows }: Findings): Table[] {
  const share = (row: Row) => {
    const ratio = shareOfExpert(row, rows);
    return ratio === undefined ? ABSENT : UNITS.ratio(ratio);
  };
  return table(
    { id: "cheap", title: "Cheap strategies, at the expert's typing speed", textColumns: 2 },
    ["Game", "Strategy", "Score", "Of the expert's", "Wins"],
    cheap.map((row) => [
      settingOf(row),
      row.player,
      figure(row.score.median),
      share(row),
      row.winRate === undefined ? ABSENT : percent(row.winRate),
    ]),
  );
}

function goals(findings: Findings): Table[] {
  return table(
    { id: "goals", title: "Goals", textColumns: 1 },
    ["Goal", "Wanted", "Measured", "Verdict"],
    judge(findings).map((goal) => [
      goal.name,
      wanted(goal),
      UNITS[goal.unit](goal.measured),
      goal.met ? "met" : "MISSED",
    ]),
  );
}

function wanted({ unit, atLeast, atMost }: Goal): string {
  const show = UNITS[unit];
  if (atLeast === undefined) return atMost ? `≤ ${show(atMost)}` : show(0);
  return atMost === undefined ? `≥ ${show(atLeast)}` : `${show(atLeast)} to ${show(atMost)}`;
}
