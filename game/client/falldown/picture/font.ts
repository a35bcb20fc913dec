import { parseSprite, type Pixel, type Sprite } from "./sprite.ts";

export const TEXT_HEIGHT = 5;

/** Five pixels tall, and as wide as each letter needs to be mistaken for no other. */
const GLYPHS: Readonly<Record<string, string>> = {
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
  " ": ". . . . .",
};

const SPRITES = new Map(Object.entries(GLYPHS).map(([mark, art]) => [mark, parseSprite(art)]));

/** A line of lower-case text as one sprite, in capitals. */
export function textSprite(text: string): Sprite {
  const pixels: Pixel[] = [];
  let left = 0;
  for (const mark of text) {
    const glyph = SPRITES.get(mark);
    if (!glyph) throw new RangeError(`The pixel font has no "${mark}"`);
    for (const pixel of glyph.pixels) pixels.push({ ...pixel, x: left + pixel.x });
    left += glyph.width + 1;
  }
  return { width: Math.max(0, left - 1), height: TEXT_HEIGHT, pixels };
}

/** As much of the end of `text` as fits in `width`. */
export function tailSprite(text: string, width: number): Sprite {
  const sprite = textSprite(text);
  return sprite.width <= width ? sprite : tailSprite(text.slice(1), width);
}
