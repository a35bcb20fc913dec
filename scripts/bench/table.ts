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
  return [`${of} / ${to}`, formatFigure(ratio), `${sign} ${must}`, `${sign} ${aim}`, met];
}

/** The first column is set left and the others right, as `deno fmt` would leave them. */
function markdownTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const widths = header.map((title, column) =>
    Math.max(3, title.length, ...rows.map((row) => row[column]?.length ?? 0))
  );
  const line = (cells: readonly string[]): string => {
    const padded = widths.map((width, column) =>
      column === 0 ? cells[column]?.padEnd(width) : cells[column]?.padStart(width)
    );
    return `| ${padded.join(" | ")} |`;
  };
  const rule = widths.map((width, column) => "-".repeat(width - 1) + (column === 0 ? "-" : ":"));
  return [header, rule, ...rows].map(line).join("\n");
}
