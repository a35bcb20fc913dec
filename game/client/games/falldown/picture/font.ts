import { parseSprite, type Pixel, type Sprite } from "./sprite.ts";

export interface Font {
  readonly height: number;
  readonly art: Readonly<Record<string, string>>;
  /** How far below the top of a line a mark begins. */
  topOf(mark: string): number;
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

export const CAPITALS: Font = { height: 5, art: CAPITAL_ART, topOf: () => 0 };
export const LOWER_CASE: Font = {
  height: 8,
  art: LOWER_CASE_ART,
  topOf: (mark) => "bdfhijklt".includes(mark) ? 0 : 2,
};

const parsed = new Map<string, Sprite>();

/** One mark, with no space around it. */
export function glyphOf(mark: string, font: Font): Sprite {
  const art = font.art[mark];
  if (!art) throw new RangeError(`The pixel font has no "${mark}"`);
  const glyph = parsed.get(art) ?? parseSprite(art);
  parsed.set(art, glyph);
  return glyph;
}

/** A line of text as one sprite. Letters are given in lower case, whichever the font. */
export function textSprite(text: string, font: Font = CAPITALS): Sprite {
  const pixels: Pixel[] = [];
  let left = 0;
  for (const mark of text) {
    const glyph = glyphOf(mark, font);
    const top = font.topOf(mark);
    for (const { x, y, colour } of glyph.pixels) pixels.push({ x: left + x, y: top + y, colour });
    left += glyph.width + 1;
  }
  return { width: Math.max(0, left - 1), height: font.height, pixels };
}

/** As much of the end of `text` as fits in `width`. */
export function tailSprite(text: string, width: number, font: Font): Sprite {
  const sprite = textSprite(text, font);
  return sprite.width <= width ? sprite : tailSprite(text.slice(1), width, font);
}
