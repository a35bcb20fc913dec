/** Pixel art for a letter that our own font lacks, traced from the device's. */

const FONT_PIXELS = 10;
const CANVAS_PIXELS = 2 * FONT_PIXELS;
const MIN_INK = 96;

/** The letter's lines, as `parseSprite` reads them, and how many stand above the baseline. */
export function traceLetter(letter: string): { art: string; ascent: number } {
  const brush = new OffscreenCanvas(CANVAS_PIXELS, CANVAS_PIXELS).getContext("2d");
  if (!brush) throw new RangeError(`The pixel font has no "${letter}"`);
  const baseline = FONT_PIXELS + FONT_PIXELS / 2;
  brush.font = `${FONT_PIXELS}px sans-serif`;
  brush.fillText(letter, 2, baseline);
  const { data } = brush.getImageData(0, 0, CANVAS_PIXELS, CANVAS_PIXELS);
  const all = Array.from({ length: CANVAS_PIXELS }, (_, index) => index);
  const isInk = (x: number, y: number) => (data[4 * (y * CANVAS_PIXELS + x) + 3] ?? 0) >= MIN_INK;
  const span = (hasInk: (index: number) => boolean) =>
    all.slice(all.findIndex(hasInk), all.findLastIndex(hasInk) + 1);
  const rows = span((y) => all.some((x) => isInk(x, y)));
  const columns = span((x) => all.some((y) => isInk(x, y)));
  return {
    art: rows.map((y) => columns.map((x) => isInk(x, y) ? "#" : ".").join("")).join(" "),
    ascent: baseline - (rows[0] ?? 0),
  };
}
