/** Panels of bars or lines, drawn as an SVG file or for a terminal. */

export interface Pen {
  readonly colour: string;
  /** For lines, so that colour is not needed to tell them apart. */
  readonly dashes: string;
}

export const PENS = {
  green: { colour: "#7fd6c2", dashes: "1 6" },
  blue: { colour: "#8fa8e8", dashes: "8 6" },
  gold: { colour: "#f5c451", dashes: "none" },
} as const satisfies Record<string, Pen>;

export interface Bar {
  /** Bars of one group stand together under its name. */
  readonly group?: string;
  readonly label: string;
  readonly pen: Pen;
  readonly value: number;
  /** The ends of a range around the value. */
  readonly low?: number;
  readonly high?: number;
  /** The value as it is written beside the bar. */
  readonly text: string;
}

export interface BarPanel {
  readonly title: string;
  readonly bars: readonly Bar[];
}

export interface LinePanel {
  readonly title: string;
  /** Rates from 0 to 1, at steps numbered from 1. */
  readonly lines: readonly { readonly pen: Pen; readonly rates: readonly number[] }[];
}

export interface Chart {
  /** For those who cannot see it. */
  readonly title: string;
  readonly legend: Readonly<Record<string, Pen>>;
  readonly note: string;
  readonly panelHeight: number;
  readonly panels: readonly (BarPanel | LinePanel)[];
}

const COLUMNS = 3;
const MARGIN = 24;
const LEGEND_HEIGHT = 40;
const PANEL_WIDTH = 310;
const PLOT = { left: 44, top: 32, width: 230, height: 160 };
const BARS = { left: 96, longest: 150, pitch: 19 };
const TEXT_BAR_WIDTH = 50;

const NIGHT = "#101a33";
const IVORY = "#f4ecd8";
const GRID = "#33426b";

export function drawSvg({ title, legend, note, panelHeight, panels }: Chart): string {
  const width = COLUMNS * PANEL_WIDTH + MARGIN;
  const height = Math.ceil(panels.length / COLUMNS) * panelHeight + LEGEND_HEIGHT + MARGIN;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" role="img"`,
    `  font-family="system-ui, sans-serif" font-size="12" fill="${IVORY}">`,
    `<title>${title}</title>`,
    `<rect width="${width}" height="${height}" rx="10" fill="${NIGHT}"/>`,
    ...Object.entries(legend).flatMap(([name, pen], index) => {
      const x = MARGIN + index * 100;
      return [line(pen, `M${x} 28h36`), text(x + 44, 32, name)];
    }),
    text(MARGIN + (Object.keys(legend).length > 0 ? PANEL_WIDTH : 0), 32, note),
    ...panels.flatMap((panel, index) => {
      const x = MARGIN + (index % COLUMNS) * PANEL_WIDTH;
      const y = MARGIN + LEGEND_HEIGHT + Math.floor(index / COLUMNS) * panelHeight;
      return [
        `<g transform="translate(${x} ${y})">`,
        `<text y="12" font-size="13" font-weight="700">${panel.title}</text>`,
        ..."bars" in panel ? drawBars(panel) : drawLines(panel),
        "</g>",
      ];
    }),
    "</svg>\n",
  ].join("\n");
}

/** Each bar is solid to its value, and shaded on to the top of its range. */
export function drawText(panels: readonly BarPanel[]): string {
  return panels.map(({ title, bars }) => {
    const cells = scaleFor(bars, TEXT_BAR_WIDTH);
    const rows = bars.map(({ group = "", label, value, high = value, text }) => {
      const bar = "█".repeat(cells(value)).padEnd(cells(high), "░");
      return `  ${group.padEnd(7)}${label.padEnd(7)}${bar} ${text}`;
    });
    return [title, ...rows].join("\n");
  }).join("\n\n");
}

/** Turns a value into a length, such that the longest of `bars` has `length`. */
function scaleFor(bars: readonly Bar[], length: number): (value: number) => number {
  const longest = Math.max(...bars.map(({ value, high = value }) => high)) || 1;
  return (value) => Math.round(length * value / longest);
}

function drawBars({ bars }: BarPanel): string[] {
  const scale = scaleFor(bars, BARS.longest);
  const x = (value: number) => BARS.left + scale(value);
  const groups = [...new Set(bars.map(({ group }) => group))];
  return bars.flatMap(({ group, label, pen, value, low, high, text: shown }, index) => {
    const y = PLOT.top + 4 + index * BARS.pitch + 8 * groups.indexOf(group);
    const stroke = (from: number, to: number, colour: string, width: number) =>
      `<path d="M${x(from)} ${y}H${x(to)}" stroke="${colour}" stroke-width="${width}"/>`;
    return [
      ...group && bars[index - 1]?.group !== group ? [text(0, y + 4, group)] : [],
      text(BARS.left - 6, y + 4, label, "end"),
      stroke(0, value, pen.colour, 13),
      ...low === undefined ? [] : [stroke(low, value, NIGHT, 2)],
      ...high === undefined ? [] : [stroke(value, high, IVORY, 2)],
      text(x(high ?? value) + 6, y + 4, shown),
    ];
  });
}

function drawLines({ lines }: LinePanel): string[] {
  const steps = Math.max(...lines.map(({ rates }) => rates.length));
  const x = (index: number) => Math.round(PLOT.left + PLOT.width * index / (steps - 1));
  const y = (rate: number) => Math.round(PLOT.top + PLOT.height * (1 - rate));
  return [
    ...[0, 0.25, 0.5, 0.75, 1].flatMap((rate) => [
      `<path d="M${x(0)} ${y(rate)}h${PLOT.width}" stroke="${GRID}"/>`,
      text(x(0) - 8, y(rate) + 4, `${100 * rate}%`, "end"),
    ]),
    ...Array.from({ length: steps }, (_, at) => text(x(at), y(0) + 18, `${at + 1}`, "middle")),
    // The first line goes on top.
    ...lines.toReversed().map(({ pen, rates }) =>
      line(pen, `M${rates.map((rate, index) => `${x(index)} ${y(rate)}`).join("L")}`)
    ),
  ];
}

function line({ colour, dashes }: Pen, path: string): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-dasharray="${dashes}"` +
    ` stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>`;
}

function text(x: number, y: number, content: string, anchor = "start"): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}">${content}</text>`;
}
