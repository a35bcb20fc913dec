/** Colours, sprites, and the bitmap that they are drawn on. */
import { FIELD } from "../../../../rules/falldown/state.ts";

/** The sixteen colours. Ten never change, so an item keeps its look; six follow the level. */
export const COLOUR = {
  deep: 0,
  sky: 1,
  motif: 2,
  rowShade: 3,
  row: 4,
  rowLight: 5,
  ink: 6,
  white: 7,
  ivory: 8,
  grey: 9,
  red: 10,
  orange: 11,
  yellow: 12,
  green: 13,
  cyan: 14,
  pink: 15,
} as const;

export type Colour = typeof COLOUR[keyof typeof COLOUR];

/** Each colour as 0xRRGGBB, by its index. */
export type Palette = readonly number[];

// deno-fmt-ignore
const FIXED = [
  0x070a18, 0xffffff, 0xf6ead0, 0x98a2bd, 0xff4d5e,
  0xff9a3c, 0xffe14d, 0x6df06a, 0x5ee7ff, 0xff7ae0,
];

/** From `deep` to `rowLight`, for each level in turn. */
const THEMES = [
  [0x0b1233, 0x141f4d, 0x27387a, 0x2c4aa8, 0x4a78e0, 0x9cc0ff], // Moonlight
  [0x061e24, 0x0b3138, 0x15525a, 0x127a6e, 0x22b093, 0x92f0cf], // Lagoon
  [0x1b0e2e, 0x2a1747, 0x452a70, 0x6238a8, 0x9160e0, 0xd0b0ff], // Amethyst
  [0x22120c, 0x351d12, 0x57311b, 0x94501f, 0xcc8036, 0xf7c884], // Sandstone
  [0x0b1c10, 0x132d19, 0x214a27, 0x37701f, 0x5fa330, 0xb8e070], // Moss
  [0x260b1e, 0x3a1230, 0x5e1f4b, 0x962a66, 0xd44a8c, 0xffa6c9], // Coral
  [0x0d1824, 0x17293b, 0x28455e, 0x42789c, 0x74b2d4, 0xd6f2ff], // Glacier
  [0x1e0709, 0x330d10, 0x5a1816, 0x92241c, 0xd1452a, 0xffa064], // Magma
] as const;

export function paletteAt(level: number): Palette {
  return [...THEMES[(level - 1) % THEMES.length] ?? THEMES[0], ...FIXED];
}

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

/** The 64×64 picture, as an index into the palette for each pixel. What falls outside is cut off. */
export class Bitmap {
  readonly pixels: Uint8Array = new Uint8Array(FIELD * FIELD);
  /** Added to the place of all that is drawn, to shake the screen. */
  offset = { x: 0, y: 0 };

  dot(x: number, y: number, colour: Colour): void {
    const column = Math.round(x) + this.offset.x;
    const line = Math.round(y) + this.offset.y;
    if (column < 0 || column >= FIELD || line < 0 || line >= FIELD) return;
    this.pixels[line * FIELD + column] = colour;
  }

  rect(x: number, y: number, width: number, height: number, colour: Colour): void {
    for (let dy = 0; dy < height; dy++) {
      for (let dx = 0; dx < width; dx++) this.dot(x + dx, y + dy, colour);
    }
  }

  /** A rectangle without its corner pixels. */
  plate(x: number, y: number, width: number, height: number, colour: Colour): void {
    this.rect(x + 1, y, width - 2, height, colour);
    this.rect(x, y + 1, width, height - 2, colour);
  }

  /** Draws a sprite in its own colours, or all in `tint`. */
  sprite({ pixels }: Sprite, x: number, y: number, tint?: Colour): void {
    for (const pixel of pixels) this.dot(x + pixel.x, y + pixel.y, tint ?? pixel.colour);
  }

  /** Draws a sprite with a dark edge, which keeps it readable over anything. */
  outlined(sprite: Sprite, x: number, y: number, tint?: Colour): void {
    for (const pixel of sprite.pixels) {
      this.rect(x + pixel.x - 1, y + pixel.y - 1, 3, 3, COLOUR.ink);
    }
    this.sprite(sprite, x, y, tint);
  }

  /** Writes the picture as opaque red, green, blue and alpha bytes. */
  writeRgba(palette: Palette, bytes: Uint8ClampedArray): void {
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    this.pixels.forEach((colour, i) => view.setUint32(4 * i, (palette[colour] ?? 0) << 8 | 0xff));
  }
}
