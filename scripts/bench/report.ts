// Results as tables and a chart, for a terminal and for the docs.

import { cpus } from "node:os";
import { drawSvg, PENS } from "../chart.ts";
import { markdownTable, writeSections } from "../markdown.ts";
import { fromRoot } from "../paths.ts";
import type { Result, Suite, Verdict } from "./suite.ts";

/** Three significant digits, or the whole number. */
function formatFigure(figure: number | undefined): string {
  if (figure === undefined) return "–";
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

function figureTable(results: readonly Result[], names: readonly string[]): string {
  const rows = results.map(({ name, unit, figures }) => {
    return [`${name} (${unit})`, ...names.map((one) => formatFigure(figures[one]))];
  });
  return markdownTable(["Case", ...names], rows);
}

function goalTable(results: readonly Result[]): string {
  const rows = results
    .map(({ name, goal }) => [name, `${goal?.of} / ${goal?.to}`, ...goalCells(goal)]);
  return markdownTable(["Goal", "Of", ...GOAL_HEADER], rows, 2);
}

/** For cases that each have one yardstick. If that is not always the same, a column names it. */
function pairTable(results: readonly Result[], [first = "", ...others]: readonly string[]): string {
  const isNamed = others.length > 1;
  const rows = results.map(({ name, unit, figures, goal }) => {
    const other = others.find((one) => one in figures) ?? "–";
    const pair = [figures[first], figures[other]].map(formatFigure);
    return [`${name} (${unit})`, ...isNamed ? [other] : [], ...pair, ...goalCells(goal)];
  });
  const header = isNamed ? ["Against", first, "It"] : [first, ...others];
  return markdownTable(["Case", ...header, ...GOAL_HEADER], rows, isNamed ? 2 : 1);
}

/** Bars are cut off at this many times the first, or the slowest would flatten the rest. */
const MAX_RATIO = 8;

export function describeMachine(): string {
  const cores = cpus();
  return `Deno ${Deno.version.deno}, ${Deno.build.os}, ${cores.length} × ${cores[0]?.model.trim()}`;
}

/** Rewrites a suite's tables in the docs, and the chart if the suite is the dictionary's. */
export function writeDocs({ name, legend }: Suite, results: readonly Result[]): void {
  writeSections(fromRoot("docs/benchmarks.md"), "bench", [
    { id: "machine", text: `Measured with ${describeMachine()}.` },
    { id: name, text: formatResults(results, legend) },
  ]);
  if (name === "dictionary") {
    Deno.writeTextFileSync(fromRoot("docs/benchmarks.svg"), svgChart(results));
  }
}

/** A panel of bars for each result. The first figure of each is picked out. */
export function svgChart(results: readonly Result[]): string {
  const panels = results.map(({ name, unit, figures }) => {
    const max = MAX_RATIO * (Object.values(figures)[0] ?? 0);
    const bars = Object.entries(figures).map(([label, figure], index) => ({
      label,
      pen: index === 0 ? PENS.gold : PENS.blue,
      value: Math.min(figure, max),
      text: (figure > max ? "› " : "") + formatFigure(figure),
    }));
    return { title: `${name} (${unit})`, bars };
  });
  return drawSvg({
    title: "The dictionary beside its peers. Shorter bars are better.",
    legend: {},
    note: `Shorter is better. A bar that ends in › is cut off at ${MAX_RATIO} times the first.`,
    panelHeight: 160,
    panels,
  });
}
