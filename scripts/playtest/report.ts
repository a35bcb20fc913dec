/** The findings as they are printed and drawn. */
import { languageOf } from "../../game/rules/language.ts";
import { currentEdition } from "../../game/rules/lexicon.ts";
import { type BarPanel, drawSvg, drawText, type Pen, PENS } from "../chart.ts";
import { markdownTable } from "../markdown.ts";
import { type Goal, judge, shareOfExpert } from "./goals.ts";
import type { Findings } from "./playtest.ts";
import { capitalised, LEVELS, measureOf, type Row, settingOf } from "./rows.ts";

/** A header, and the rows under it. */
type Cells = readonly [header: string[], ...rows: string[][]];

const figure = (value: number, decimals = 0): string =>
  value.toLocaleString("en", { maximumFractionDigits: decimals });
const percent = (rate: number, decimals = 1): string => `${figure(100 * rate, decimals)}%`;

const UNITS: Readonly<Record<Goal["unit"], (value: number) => string>> = {
  rate: (rate) => percent(rate, 2),
  seconds: (seconds) => `${figure(seconds)} s`,
  ratio: (ratio) => `${figure(ratio, 2)}×`,
  count: figure,
};

export function asJson(findings: Findings, seeds: number, language: string): string {
  const { rows, ladder, ...rest } = findings;
  const about = { version: 1, ...currentEdition(language), seeds };
  const report = { ...about, rows: [...rows, ...ladder], ...rest, goals: judge(findings) };
  return JSON.stringify(report, null, 2);
}

export function asText(findings: Findings, seeds: number, language: string): string {
  const goals = judge(findings);
  const chart = textChart(findings.rows);
  return [
    `These are models, not people. Seeds played: ${seeds}. Words: ${languageOf(language).name}.`,
    chart && `## Medians (█) and 90th percentiles (░)\n\n${chart}`,
    ...tabulate(findings).map(({ title, text }) => `## ${title}\n\n${text}`),
    goals.length > 0 && `Goals met: ${goals.filter(({ met }) => met).length} of ${goals.length}.`,
  ].filter(Boolean).join("\n\n");
}

/** The tables that have anything in them. An `id` names a table's place in the docs. */
export function tabulate(findings: Findings): { id: string; title: string; text: string }[] {
  const { rows } = findings;
  const tables: [id: string, title: string, textColumns: number, cells: Cells][] = [
    ["levels", "Rain: runs that pass each level (%)", 2, passRates(rows)],
    ["scores", "Scores: the median, and the middle 80%", 2, spreads(rows, "score")],
    ["survival", "Seconds survived: the median, and the middle 80%", 2, spreads(rows, "seconds")],
    ["ladder", "Hand: the computer in ten-hand matches", 3, ladder(findings)],
    ["dealer", "Rain: what the sky holds", 2, dealer(findings)],
    [
      "cheap",
      "Cheap strategies: the median score, and its ratio to the expert's",
      2,
      cheap(findings),
    ],
    ["goals", "Goals", 1, goals(findings)],
  ];
  return tables.flatMap(([id, title, textColumns, [header, ...rows]]) =>
    rows.length > 0 ? { id, title, text: markdownTable(header, rows, textColumns) } : []
  );
}

function passRates(rows: readonly Row[]): Cells {
  return [
    ["Difficulty", "Player", ...Array.from({ length: LEVELS }, (_, index) => `${index + 1}`)],
    ...rows.flatMap(({ difficulty, player, passRateByLevel: rates }) =>
      rates
        ? [[capitalised(difficulty), player, ...rates.map((rate) => figure(100 * rate, 1))]]
        : []
    ),
  ];
}

/** A line for each game and player, and a column for each difficulty. */
function byDifficulty(rows: readonly Row[], cell: (row: Row) => string): Cells {
  const lines = Map.groupBy(rows, ({ game, player }) => `${capitalised(game)}|${player}`);
  return [
    ["Game", "Player", ...new Set(rows.map(({ difficulty }) => capitalised(difficulty)))],
    ...Array.from(lines, ([names, line]) => [...names.split("|"), ...line.map(cell)]),
  ];
}

function spreads(rows: readonly Row[], of: "score" | "seconds"): Cells {
  return byDifficulty(rows.filter((row) => row[of]), (row) => {
    const { low, median, high } = row[of] ?? row.score;
    return `${figure(median)} (${figure(low)}–${figure(high)})`;
  });
}

function ladder({ ladder }: Findings): Cells {
  const rows = ladder.map(({ difficulty, player, against, winRate }) => {
    return [capitalised(difficulty), player, against, percent(winRate)];
  });
  return [["Difficulty", "Strength", "Against", "Wins"], ...rows];
}

function dealer({ dealer }: Findings): Cells {
  return [
    ["Difficulty", "Words", "Of 4+", "Of 5+", "Of 6+", "No vowel", "J Q X Z", "Tiles", "Points"],
    ...dealer.map((sky) => [
      capitalised(sky.difficulty),
      sky.tier,
      ...[...Object.values(sky.holdsWordOf), sky.noVowelRate, sky.rareLetterRate].map(UNITS.rate),
      figure(sky.tilesPerLevel),
      figure(sky.pointsPerLevel),
    ]),
  ];
}

function cheap({ cheap, rows }: Findings): Cells {
  return byDifficulty(cheap, (row) => {
    const ratio = shareOfExpert(row, rows);
    const wins = row.winRate ? `wins ${percent(row.winRate)}; ` : "";
    return wins + figure(row.score.median) + (ratio ? ` (${UNITS.ratio(ratio)})` : "");
  });
}

function goals(findings: Findings): Cells {
  const cellsOf = ({ name, unit, atLeast, atMost, measured, met }: Goal) => {
    const show = UNITS[unit];
    let wanted = atMost ? `≤ ${show(atMost)}` : show(0);
    if (atLeast !== undefined) {
      wanted = atMost === undefined ? `≥ ${show(atLeast)}` : `${show(atLeast)} to ${show(atMost)}`;
    }
    return [name, wanted, show(measured), met ? "met" : "MISSED"];
  };
  return [["Goal", "Wanted", "Measured", "Verdict"], ...judge(findings).map(cellsOf)];
}

/** The solid line comes last, so that the broken ones show where they lie on it. */
const LEGEND: Readonly<Record<string, Pen>> = {
  child: PENS.green,
  casual: PENS.blue,
  expert: PENS.gold,
};

const penOf = ({ player }: Row): Pen => LEGEND[player] ?? PENS.gold;
const titleOf = (row: Row): string => `${capitalised(row.game)}: ${measureOf(row).name}`;

/** A panel of pass rates for each difficulty of Rain, and one of bars for each other game. */
export function svgChart(rows: readonly Row[]): string {
  const groups = Map.groupBy(
    rows,
    (row) => row.passRateByLevel ? `${settingOf(row)}: runs that pass each level` : titleOf(row),
  );
  const lineOf = (row: Row) => ({ pen: penOf(row), rates: row.passRateByLevel ?? [] });
  return drawSvg({
    title: "How far the model players get in each game and difficulty",
    legend: LEGEND,
    note: "Bars reach the median, and thin lines span the middle 80% of runs.",
    panelHeight: 240,
    panels: [...groups].map(([title, rows]) =>
      rows[0]?.passRateByLevel
        ? { title, lines: rows.map(lineOf) }
        : barPanel(title, rows, capitalised)
    ),
  });
}

function textChart(rows: readonly Row[]): string {
  return drawText([...Map.groupBy(rows, titleOf)].map(([title, rows]) => barPanel(title, rows)));
}

function barPanel(title: string, rows: readonly Row[], cased = (name: string) => name): BarPanel {
  const bars = rows.map((row) => {
    const { low, median: value, high } = measureOf(row).spread;
    const names = { group: cased(row.difficulty), label: row.player };
    return { ...names, pen: penOf(row), value, low, high, text: figure(value) };
  });
  return { title, bars };
}
