import { markdownTable } from "../markdown.ts";
import { type Goal, judge, shareOfExpert } from "./goals.ts";
import type { Findings } from "./playtest.ts";
import { LEVELS, measureOf, type Row, type Spread } from "./rows.ts";
import { capitalised, figure, percent } from "./wording.ts";

export interface Table {
  /** Names the table's place in the docs. */
  readonly id: string;
  readonly title: string;
  readonly text: string;
}

const UNITS: Readonly<Record<Goal["unit"], (value: number) => string>> = {
  rate: (rate) => percent(rate, 2),
  seconds: (seconds) => `${figure(seconds)} s`,
  ratio: (ratio) => `${figure(ratio, 2)}×`,
  count: figure,
};

/** The findings as tables. Those with nothing in them are left out. */
export function tabulate(findings: Findings): Table[] {
  return [passRates, scores, survival, ladder, dealer, cheap, goals].flatMap((make) =>
    make(findings)
  );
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

/** A table with a line for each game and player, and a column for each difficulty. */
function byDifficulty(
  heading: Omit<Table, "text">,
  rows: readonly Row[],
  cell: (row: Row) => string,
): Table[] {
  const difficulties = [...new Set(rows.map((row) => row.difficulty))];
  const lines = [...Map.groupBy(rows, (row) => `${row.game} ${row.player}`).values()];
  return table(
    { ...heading, textColumns: 2 },
    ["Game", "Player", ...difficulties.map(capitalised)],
    lines.map((line) => [
      ...line.slice(0, 1).flatMap(({ game, player }) => [capitalised(game), player]),
      ...line.map(cell),
    ]),
  );
}

function describe({ low, median, high }: Spread): string {
  return `${figure(median)} (${figure(low)}–${figure(high)})`;
}

function scores({ rows }: Findings): Table[] {
  const heading = { id: "scores", title: "Scores: the median, and the middle 80%" };
  return byDifficulty(heading, rows, (row) => describe(row.score));
}

function survival({ rows }: Findings): Table[] {
  const heading = { id: "survival", title: "Seconds survived: the median, and the middle 80%" };
  const timed = rows.filter((row) => row.seconds);
  return byDifficulty(heading, timed, (row) => describe(measureOf(row).spread));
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
  const title = "Cheap strategies: the median score, and its ratio to the expert's";
  return byDifficulty({ id: "cheap", title }, cheap, (row) => {
    const ratio = shareOfExpert(row, rows);
    const wins = row.winRate ? `wins ${percent(row.winRate)}; ` : "";
    return wins + figure(row.score.median) + (ratio ? ` (${UNITS.ratio(ratio)})` : "");
  });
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
