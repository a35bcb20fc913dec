import { markdownTable } from "../markdown.ts";
import type { Result, Suite, Verdict } from "./suite.ts";

/** Three significant digits, or the whole number. */
export function formatFigure(figure: number): string {
  const digits = figure < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return figure.toLocaleString("en", digits);
}

/** A suite's figures, goals, legend and notes, as Markdown that also reads well in a terminal. */
export function formatResults(all: readonly Result[], legend: Suite["legend"] = {}): string {
  const results = all.filter(({ figures }) => Object.keys(figures).length > 0);
  const names = [...new Set(results.flatMap(({ figures }) => Object.keys(figures)))];
  const judged = results.filter(({ goal }) => goal);
  const arePairs = judged.length > 0 &&
    results.every(({ figures }) => Object.keys(figures).length <= 2);
  const lines = [
    ...names.flatMap((name) => legend[name] ? [`- **${name}**: ${legend[name]}`] : []),
    ...new Set(all.flatMap(({ notes }) => notes.map((note) => `- ${note}`))),
  ];
  return [
    arePairs ? pairTable(results, names) : figureTable(results, names),
    !arePairs && judged.length > 0 && goalTable(judged),
    lines.join("\n"),
  ].filter(Boolean).join("\n\n");
}

const GOAL_HEADER = ["Ratio", "Must/aim", "Met"];

function goalCells(goal: Verdict | undefined): string[] {
  if (!goal) return ["", "", ""];
  const { bound, ratio, must, aim, met } = goal;
  const sign = bound === "at least" ? "≥" : "≤";
  const limits = must === aim
    ? sign + aim
    : `${must === undefined ? "–" : sign + must}/${sign}${aim}`;
  return [formatFigure(ratio), limits, met];
}

function cell(figure: number | undefined): string {
  return figure === undefined ? "–" : formatFigure(figure);
}

function figureTable(results: readonly Result[], names: readonly string[]): string {
  return markdownTable(
    ["Case", ...names],
    results.map((
      { name, unit, figures },
    ) => [`${name} (${unit})`, ...names.map((one) => cell(figures[one]))]),
  );
}

function goalTable(results: readonly Result[]): string {
  const rows = results.map((
    { name, goal },
  ) => [name, `${goal?.of} / ${goal?.to}`, ...goalCells(goal)]);
  return markdownTable(["Goal", "Of", ...GOAL_HEADER], rows, 2);
}

/** For cases that each have one yardstick. If that is not always the same, a column names it. */
function pairTable(results: readonly Result[], [first = "", ...others]: readonly string[]): string {
  const isNamed = others.length > 1;
  const rows = results.map(({ name, unit, figures, goal }) => {
    const other = others.find((one) => one in figures) ?? "–";
    const pair = [cell(figures[first]), cell(figures[other])];
    return [`${name} (${unit})`, ...isNamed ? [other] : [], ...pair, ...goalCells(goal)];
  });
  const header = isNamed ? ["Against", first, "It"] : [first, ...others];
  return markdownTable(["Case", ...header, ...GOAL_HEADER], rows, isNamed ? 2 : 1);
}
