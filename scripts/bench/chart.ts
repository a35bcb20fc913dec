import type { Result } from "./suite.ts";
import { formatFigure } from "./table.ts";

const COLUMNS = 3;
const PANEL = { width: 310, height: 156 };
const MARGIN = 20;
const LABEL_WIDTH = 96;
const LONGEST_BAR = 140;
const ROW_HEIGHT = 19;
/** Bars are cut off at this many times the first, or the slowest would flatten the rest. */
const WIDEST_RATIO = 8;

const COLOURS = { night: "#101a33", text: "#f4ecd8", ours: "#f5c451", peer: "#6f86b8" };

/** An SVG with a bar chart for each result. The first figure of each is picked out. */
export function drawChart(results: readonly Result[]): string {
  const width = COLUMNS * PANEL.width + MARGIN;
  const height = Math.ceil(results.length / COLUMNS) * PANEL.height + 2 * MARGIN;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" role="img"`,
    `  font-family="system-ui, sans-serif" font-size="12" fill="${COLOURS.text}">`,
    "<title>The dictionary beside its peers. Shorter bars are better.</title>",
    `<rect width="${width}" height="${height}" rx="10" fill="${COLOURS.night}"/>`,
    ...results.flatMap(drawPanel),
    `<text x="${MARGIN}" y="${height - 14}" opacity="0.8">Shorter is better. A bar that ends in ›` +
    ` is cut off at ${WIDEST_RATIO} times the first.</text>`,
    "</svg>\n",
  ].join("\n");
}

function drawPanel({ name, unit, figures }: Result, index: number): string[] {
  const x = MARGIN + (index % COLUMNS) * PANEL.width;
  const y = MARGIN + Math.floor(index / COLUMNS) * PANEL.height;
  const values = Object.values(figures);
  const full = Math.min(Math.max(...values), (values[0] ?? 0) * WIDEST_RATIO);
  const bars = Object.entries(figures).map(([label, figure], row) => {
    const top = 22 + row * ROW_HEIGHT;
    const length = Math.max(1, Math.round(LONGEST_BAR * Math.min(1, figure / full)));
    const colour = row === 0 ? COLOURS.ours : COLOURS.peer;
    const shown = (figure > full ? "› " : "") + formatFigure(figure);
    return `<text y="${top + 11}">${label}</text>` +
      `<rect x="${LABEL_WIDTH}" y="${top}" width="${length}" height="14" rx="2" fill="${colour}"/>` +
      `<text x="${LABEL_WIDTH + length + 5}" y="${top + 11}">${shown}</text>`;
  });
  const title = `<text y="12" font-size="13" font-weight="700">${name} (${unit})</text>`;
  return [`<g transform="translate(${x} ${y})">`, title, ...bars, "</g>"];
}
