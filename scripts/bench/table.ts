import { markdownTable } from "../markdown.ts";
import type { Result, Verdict } from "./suite.ts";

/** Three significant digits, or the whole number. */
export function formatFigure(figure: number): string {
  const digits = figure < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return figure.toLocaleString("en", digits);
}

/** A suite's figures, and its goals if it has any, as Markdown that also reads well in a terminal. */
export function formatResults(results: readonly Result[]): string {
  const columns = [...new Set(results.flatMap(({ figures }) => Object.keys(figures)))];
  const figureRows = results.map(({ name, unit, figures }) => [
    `${name} (${unit})`,
    ...columns.map((column) => figures[column] === undefined ? "–" : formatFigure(figures[column])),
  ]);
  const goalRows = results.flatMap(({ name, goal }) => goal ? [[name, ...goalCells(goal)]] : []);

  const tables = [markdownTable(["Case", ...columns], figureRows)];
  if (goalRows.length > 0) {
    tables.push(markdownTable(["Goal", "Ratio", "Measured", "Must", "Aim", "Met"], goalRows));
  }
  return tables.join("\n\n");
}

function goalCells({ of, to, bound, ratio, must, aim, met }: Verdict): string[] {
  const sign = bound === "at least" ? "≥" : "≤";
  return [
    `${of} / ${to}`,
    formatFigure(ratio),
    must === undefined ? "–" : `${sign} ${must}`,
    `${sign} ${aim}`,
    met,
  ];
}
