import { cpus } from "node:os";
import { drawSvg, PENS } from "../chart.ts";
import { writeSections } from "../markdown.ts";
import { fromRoot } from "../paths.ts";
import type { Result, Suite } from "./suite.ts";
import { formatFigure, formatResults } from "./table.ts";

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
