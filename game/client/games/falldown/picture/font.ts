import { parseSprite, type Pixel, type Sprite } from "./bitmap.ts";

const FONT_PIXELS = 10;

const CANVAS_PIXELS = 2 * FONT_PIXELS;

const MIN_INK = 96;

export interface Font {
  readonly height: number;
  /** How many pixels of a line are above the foot of its letters. */
  readonly baseline: number;
  readonly art: Readonly<Record<string, string>>;
  /** How far below the top of a line a mark begins. */
  topOf(mark: string): number;
  caseOf(letter: string): string;
}

/** Five pixels tall, and as wide as each letter needs to be mistaken for no other. */
const CAPITAL_ART: Readonly<Record<string, string>> = {
  "a": ".##. #..# #### #..# #..#",
  "b": "###. #..# ###. #..# ###.",
  "c": ".### #... #... #... .###",
  "d": "###. #..# #..# #..# ###.",
  "e": "#### #... ###. #... ####",
  "f": "#### #... ###. #... #...",
  "g": ".### #... #.## #..# .###",
  "h": "#..# #..# #### #..# #..#",
  "i": "### .#. .#. .#. ###",
  "j": "...# ...# ...# #..# .##.",
  "k": "#..# #.#. ##.. #.#. #..#",
  "l": "#... #... #... #... ####",
  "m": "#...# ##.## #.#.# #...# #...#",
  "n": "#...# ##..# #.#.# #..## #...#",
  "o": ".##. #..# #..# #..# .##.",
  "p": "###. #..# ###. #... #...",
  "q": ".##.. #..#. #..#. #.##. .##.#",
  "r": "###. #..# ###. #.#. #..#",
  "s": ".### #... .##. ...# ###.",
  "t": "##### ..#.. ..#.. ..#.. ..#..",
  "u": "#..# #..# #..# #..# .##.",
  "v": "#...# #...# .#.#. .#.#. ..#..",
  "w": "#...# #...# #.#.# #.#.# .#.#.",
  "x": "#...# .#.#. ..#.. .#.#. #...#",
  "y": "#...# .#.#. ..#.. ..#.. ..#..",
  "z": "##### ...#. ..#.. .#... #####",
  "0": "### #.# #.# #.# ###",
  "1": ".#. ##. .#. .#. ###",
  "2": "### ..# ### #.. ###",
  "3": "### ..# .## ..# ###",
  "4": "#.# #.# ### ..# ..#",
  "5": "### #.. ### ..# ###",
  "6": "### #.. ### #.# ###",
  "7": "### ..# ..# .#. .#.",
  "8": "### #.# ### #.# ###",
  "9": "### #.# ### ..# ###",
  "+": "... .#. ### .#. ...",
  "!": "# # # . #",
  "?": "###. ...# .##. .... .#..",
  " ": ". . . . .",
};

/** For young readers. Four pixels tall, and two more for a stem or a tail. */
const LOWER_CASE_ART: Readonly<Record<string, string>> = {
  "a": ".###. #..#. #..#. .####",
  "b": "#... #... ###. #..# #..# ###.",
  "c": ".### #... #... .###",
  "d": "...# ...# .### #..# #..# .###",
  "e": ".##. #### #... .###",
  "f": "..## .#.. ###. .#.. .#.. .#..",
  "g": ".### #..# #..# .### ...# .##.",
  "h": "#... #... ###. #..# #..# #..#",
  "i": "# . # # # #",
  "j": "..# ... ..# ..# ..# #.# .#.",
  "k": "#... #... #..# #.#. ###. #..#",
  "l": "#. #. #. #. #. .#",
  "m": "####. #.#.# #.#.# #.#.#",
  "n": "###. #..# #..# #..#",
  "o": ".##. #..# #..# .##.",
  "p": "###. #..# #..# ###. #... #...",
  "q": ".###. #..#. #..#. .###. ...#. ...##",
  "r": "#.## ##.. #... #...",
  "s": ".### ##.. ..## ###.",
  "t": ".#.. .#.. ###. .#.. .#.. ..##",
  "u": "#..# #..# #..# .###",
  "v": "#...# #...# .#.#. ..#..",
  "w": "#...# #.#.# #.#.# .#.#.",
  "x": "#..# .##. .##. #..#",
  "y": "#..# #..# #..# .### ...# .##.",
  "z": "#### ..#. .#.. ####",
  "?": "###. ...# .##. .... .#..",
};

/** Each accent's line, for letters four and five pixels wide. A clear line parts it from its letter. */
const ACCENTS: Readonly<Record<string, readonly string[]>> = {
  "\u0303": ["####", "#####"],
  "\u0308": ["#..#", ".#.#."],
};

export const CAPITALS: Font = {
  height: 5,
  baseline: 5,
  art: CAPITAL_ART,
  topOf: () => 0,
  caseOf: (letter) => letter.toUpperCase(),
};

export const LOWER_CASE: Font = {
  height: 8,
  baseline: 6,
  art: LOWER_CASE_ART,
  topOf: (mark) => "bdfhijklt".includes(mark) ? 0 : 2,
  caseOf: (letter) => letter,
};

interface Glyph extends Sprite {
  /** How far below the top of a line it begins. An accent on a capital is above the line. */
  readonly top: number;
}

const glyphs = new Map<string, Glyph>();

/** One mark, with no space around it. */
export function glyphOf(mark: string, font: Font): Glyph {
  const key = `${font.height} ${mark}`;
  const glyph = glyphs.get(key) ?? drawGlyph(mark, font);
  glyphs.set(key, glyph);
  return glyph;
}

function drawGlyph(mark: string, font: Font): Glyph {
  const [base = "", accent] = mark.normalize("NFD");
  const art = font.art[base];
  if (art && !accent) return { ...parseSprite(art), top: font.topOf(base) };
  const line = ACCENTS[accent ?? ""]?.find(({ length }) => length === art?.indexOf(" "));
  if (line) return { ...parseSprite(`${line} . ${art}`), top: font.topOf(base) - 2 };
  if (!/\p{L}/u.test(mark)) throw new RangeError(`The pixel font has no "${mark}"`);
  const traced = traceLetter(font.caseOf(mark));
  return { ...parseSprite(traced.art), top: font.baseline - traced.ascent };
}

/** A line of text as one sprite. Letters are given in lower case, whichever the font. */
export function textSprite(text: string, font: Font = CAPITALS): Sprite {
  const marks = [...text].map((mark) => glyphOf(mark, font));
  const rise = Math.max(0, ...marks.map(({ top }) => -top));
  const foot = Math.max(font.height, ...marks.map(({ top, height }) => top + height));
  const pixels: Pixel[] = [];
  let left = 0;
  for (const glyph of marks) {
    const top = rise + glyph.top;
    for (const { x, y, colour } of glyph.pixels) pixels.push({ x: left + x, y: top + y, colour });
    left += glyph.width + 1;
  }
  return { width: Math.max(0, left - 1), height: rise + foot, pixels };
}

/** As much of the end of `text` as fits in `width`. */
export function tailSprite(text: string, width: number, font: Font): Sprite {
  const sprite = textSprite(text, font);
  return sprite.width <= width ? sprite : tailSprite(text.slice(1), width, font);
}

/** The letter's lines, as `parseSprite` reads them, and how many stand above the baseline. */
function traceLetter(letter: string): { art: string; ascent: number } {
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
