import { type BarPanel, drawSvg, drawText, type Pen, PENS } from "../chart.ts";
import { measureOf, type Row } from "./rows.ts";
import { capitalised, figure, settingOf } from "./wording.ts";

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

export function textChart(rows: readonly Row[]): string {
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
