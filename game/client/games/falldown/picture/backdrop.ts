import { FIELD } from "../../../../rules/falldown/state.ts";
import { MOTIFS } from "./art.ts";
import type { Bitmap } from "./bitmap.ts";
import { COLOUR } from "./palette.ts";

/** A Bayer matrix: the order in which the pixels of each 4×4 block take the lighter colour. */
const DITHER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
const GLOW = { from: 22, lines: 24 } as const;

/** The layers repeat after this many lines, so that a motif leaves wholly before it comes back. */
const LOOP = 80;
const MOTIF_PLACES = [[7, 14], [46, 27], [22, 44], [53, 60], [5, 66], [33, 77]] as const;
// deno-fmt-ignore
const DUST_PLACES = [
  [3, 5], [19, 9], [37, 15], [58, 11], [28, 24], [11, 31], [60, 38], [41, 42],
  [15, 53], [34, 57], [2, 48], [47, 70], [24, 67], [56, 76],
] as const;

/** Two layers that rise more slowly than the rows, which have risen by `depth`. */
export function paintBackdrop(bitmap: Bitmap, level: number, depth: number): void {
  for (let y = 0; y < FIELD; y++) {
    const glow = (y - GLOW.from) * DITHER.length / GLOW.lines;
    for (let x = 0; x < FIELD; x++) {
      const isLit = glow > (DITHER[y % 4 * 4 + x % 4] ?? 0);
      bitmap.pixels[y * FIELD + x] = isLit ? COLOUR.sky : COLOUR.deep;
    }
  }
  const risen = (y: number, slower: number) =>
    ((y - Math.floor(depth / slower)) % LOOP + LOOP) % LOOP - (LOOP - FIELD) / 2;
  for (const [x, y] of DUST_PLACES) bitmap.dot(x, risen(y, 6), COLOUR.motif);
  const motif = MOTIFS[(level - 1) % MOTIFS.length];
  if (!motif) return;
  for (const [x, y] of MOTIF_PLACES) bitmap.sprite(motif, x, risen(y, 3), COLOUR.motif);
}
