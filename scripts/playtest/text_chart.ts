import type { Row } from "./rows.ts";
import { capitalised, figure } from "./wording.ts";

const WIDTH = 50;

/** A game's rows are compared by how long runs last; Hand's, which has no clock, by score. */
export function measureOf(row: Row): { spread: Row["score"]; name: string } {
  return row.seconds
    ? { spread: row.seconds, name: "seconds survived" }
    : { spread: row.score, name: "score" };
}

/** Bars for a terminal: solid to the median, and shaded on to the 90th percentile. */
export function drawTextChart(rows: readonly Row[]): string {
  const titleOf = (row: Row) => `${capitalised(row.game)}: ${measureOf(row).name}`;
  return [...Map.groupBy(rows, titleOf)].map(([title, rows]) => {
    const longest = Math.max(1, ...rows.map((row) => measureOf(row).spread.high));
    const cells = (value: number) => Math.round(WIDTH * value / longest);
    const bars = rows.map((row) => {
      const { median, high } = measureOf(row).spread;
      const bar = "█".repeat(cells(median)).padEnd(cells(high), "░");
      return `  ${row.difficulty.padEnd(7)}${row.player.padEnd(7)}${bar} ${figure(median)}`;
    });
    return [title, ...bars].join("\n");
  }).join("\n\n");
}
