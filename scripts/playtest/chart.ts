import { LEVELS, type Row } from "./rows.ts";
import { measureOf } from "./text_chart.ts";
import { capitalised, figure, settingOf } from "./wording.ts";

const COLUMNS = 3;
const MARGIN = 24;
const LEGEND_HEIGHT = 40;
const PANEL = { width: 310, height: 240 };
/** Where the marks go inside a panel. */
const PLOT = { left: 44, top: 32, width: 230, height: 160 };
const BARS = { left: 96, longest: 150, pitch: 19 };

const NIGHT = "#101a33";
const IVORY = "#f4ecd8";
const GRID = "#33426b";

/** Each model has a dash of its own too, so that colour is not needed to tell them apart. */
const PENS: Readonly<Record<string, { colour: string; dashes: string }>> = {
  child: { colour: "#7fd6c2", dashes: "1 6" },
  casual: { colour: "#8fa8e8", dashes: "8 6" },
  expert: { colour: "#f5c451", dashes: "none" },
};

/** An SVG with a panel of pass rates for each difficulty of Rain, and one for each other game. */
export function drawChart(rows: readonly Row[]): string {
  const groups = Map.groupBy(
    rows,
    (row) =>
      row.passRateByLevel
        ? `${settingOf(row)}: runs that pass each level`
        : `${capitalised(row.game)}: ${measureOf(row).name}`,
  );
  const width = COLUMNS * PANEL.width + MARGIN;
  const height = Math.ceil(groups.size / COLUMNS) * PANEL.height + LEGEND_HEIGHT + MARGIN;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" role="img"`,
    `  font-family="system-ui, sans-serif" font-size="12" fill="${IVORY}">`,
    "<title>How far the model players get in each game and difficulty</title>",
    `<rect width="${width}" height="${height}" rx="10" fill="${NIGHT}"/>`,
    ...drawLegend(),
    ...[...groups].flatMap(([title, rows], index) => {
      const x = MARGIN + (index % COLUMNS) * PANEL.width;
      const y = MARGIN + LEGEND_HEIGHT + Math.floor(index / COLUMNS) * PANEL.height;
      return [
        `<g transform="translate(${x} ${y})">`,
        `<text y="12" font-size="13" font-weight="700">${title}</text>`,
        ...rows[0]?.passRateByLevel ? drawPassRates(rows) : drawSpreads(rows),
        "</g>",
      ];
    }),
    "</svg>\n",
  ].join("\n");
}

function drawLegend(): string[] {
  const note = "Bars reach the median, and thin lines span the middle 80% of runs.";
  return [
    ...Object.keys(PENS).flatMap((player, index) => {
      const x = MARGIN + index * 100;
      return [line(player, `M${x} 28h36`), text(x + 44, 32, player)];
    }),
    text(MARGIN + PANEL.width, 32, note),
  ];
}

function drawPassRates(rows: readonly Row[]): string[] {
  const x = (index: number) => Math.round(PLOT.left + PLOT.width * index / (LEVELS - 1));
  const y = (rate: number) => Math.round(PLOT.top + PLOT.height * (1 - rate));
  return [
    ...[0, 0.25, 0.5, 0.75, 1].flatMap((rate) => [
      `<path d="M${x(0)} ${y(rate)}h${PLOT.width}" stroke="${GRID}"/>`,
      text(x(0) - 8, y(rate) + 4, `${100 * rate}%`, "end"),
    ]),
    ...Array.from({ length: LEVELS }, (_, at) => text(x(at), y(0) + 18, `${at + 1}`, "middle")),
    // The solid line goes under the broken ones, which so show where they coincide.
    ...rows.toReversed().map(({ player, passRateByLevel: rates = [] }) =>
      line(player, `M${rates.map((rate, index) => `${x(index)} ${y(rate)}`).join("L")}`)
    ),
  ];
}

function drawSpreads(rows: readonly Row[]): string[] {
  const longest = Math.max(1, ...rows.map((row) => measureOf(row).spread.high));
  const x = (value: number) => BARS.left + Math.round(BARS.longest * value / longest);
  const difficulties = [...new Set(rows.map((row) => row.difficulty))];
  return rows.flatMap((row, index) => {
    const { low, median, high } = measureOf(row).spread;
    const y = PLOT.top + 4 + index * BARS.pitch + 8 * difficulties.indexOf(row.difficulty);
    const isFirst = rows[index - 1]?.difficulty !== row.difficulty;
    return [
      ...isFirst ? [text(0, y + 4, capitalised(row.difficulty))] : [],
      text(BARS.left - 6, y + 4, row.player, "end"),
      `<path d="M${x(0)} ${y}H${x(median)}" stroke="${
        PENS[row.player]?.colour
      }" stroke-width="13"/>`,
      `<path d="M${x(low)} ${y}H${x(median)}" stroke="${NIGHT}" stroke-width="2"/>`,
      `<path d="M${x(median)} ${y}H${x(high)}" stroke="${IVORY}" stroke-width="2"/>`,
      text(x(high) + 6, y + 4, figure(median)),
    ];
  });
}

function line(player: string, path: string): string {
  const pen = PENS[player];
  return `<path d="${path}" fill="none" stroke="${pen?.colour}" stroke-dasharray="${pen?.dashes}"` +
    ` stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>`;
}

function text(x: number, y: number, content: string, anchor = "start"): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}">${content}</text>`;
}
