import { type FalldownState, FIELD } from "../../../../rules/falldown/state.ts";
import { MOTIFS } from "./art.ts";
import type { Bitmap } from "./bitmap.ts";
import { paintBall, paintGhost, paintLetters, paintRows } from "./field.ts";
import { paintBanner, paintReady, paintSplashes, paintStatus, paintWord } from "./hud.ts";
import { COLOUR } from "./palette.ts";
import type { Show } from "./show.ts";

interface Subject {
  readonly state: FalldownState;
  /** Whether Spelldown's letters can be banked. */
  readonly isWord: boolean;
  /** Whether the game is waiting for the player, after a pause. */
  readonly isWaiting?: boolean;
  readonly ghost?: FalldownState;
}

/** Paints one whole frame. The letters and the ball come last, so that nothing hides them. */
export function paint(bitmap: Bitmap, subject: Subject, show: Show): void {
  const { state, isWord, isWaiting, ghost } = subject;
  bitmap.offset = show.offset;
  if (show.style.highContrast) bitmap.pixels.fill(COLOUR.ink);
  else paintBackdrop(bitmap, state.level, show.depth);
  paintRows(bitmap, state, show);
  if (ghost) paintGhost(bitmap, state, ghost);
  show.particles.paint(bitmap);

  bitmap.offset = { x: 0, y: 0 };
  paintSplashes(bitmap, show);
  paintStatus(bitmap, state);
  paintWord(bitmap, state.lives > 0 ? state.word : "", isWord, show);
  if (isWaiting) paintReady(bitmap, state, show);
  else paintBanner(bitmap, state, show);
  if (state.lives > 0) paintLetters(bitmap, state, show.style.font);

  bitmap.offset = show.offset;
  paintBall(bitmap, state, show);
}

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
function paintBackdrop(bitmap: Bitmap, level: number, depth: number): void {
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
