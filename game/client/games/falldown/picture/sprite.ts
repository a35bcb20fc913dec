import { COLOUR, type Colour } from "./palette.ts";

export interface Pixel {
  readonly x: number;
  readonly y: number;
  readonly colour: Colour;
}

export interface Sprite {
  readonly width: number;
  readonly height: number;
  readonly pixels: readonly Pixel[];
}

const KEY: Readonly<Record<string, Colour>> = {
  "#": COLOUR.white,
  "k": COLOUR.ink,
  "i": COLOUR.ivory,
  "s": COLOUR.grey,
  "r": COLOUR.red,
  "o": COLOUR.orange,
  "y": COLOUR.yellow,
  "g": COLOUR.green,
  "c": COLOUR.cyan,
  "p": COLOUR.pink,
};

/** Reads a sprite from its lines, parted by white space. A dot is clear; `KEY` has the colours. */
export function parseSprite(art: string): Sprite {
  const lines = art.trim().split(/\s+/);
  const pixels = lines.flatMap((line, y) =>
    [...line].flatMap((mark, x) => {
      const colour = KEY[mark];
      return colour === undefined ? [] : { x, y, colour };
    })
  );
  return { width: lines[0]?.length ?? 0, height: lines.length, pixels };
}

export function enlarge({ width, height, pixels }: Sprite, times: number): Sprite {
  const block = Array.from({ length: times * times }, (_, index) => index);
  return {
    width: width * times,
    height: height * times,
    pixels: pixels.flatMap(({ x, y, colour }) =>
      block.map((i) => ({ x: x * times + i % times, y: y * times + Math.floor(i / times), colour }))
    ),
  };
}
