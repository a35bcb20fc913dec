/** Sprites, and the bitmap that they are drawn on. */
import { FIELD } from "../../../../rules/falldown/state.ts";
import { COLOUR, type Colour, type Palette } from "./palette.ts";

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
