/** Paints a frame: the backdrop and what is in play. hud.ts paints what lies over them. */
import { TRAP_TICKS } from "../../../../rules/falldown/items.ts";
import {
  BALL,
  type FalldownState,
  FIELD,
  GAP,
  ITEM,
  type Item,
  nextRowOf,
  PREVIEW,
  type Row,
} from "../../../../rules/falldown/state.ts";
import { ARROW_DOWN, ARROW_UP, BUBBLE, GLUE, LOOKS, MOTIFS, SPIKES } from "./art.ts";
import { type Bitmap, COLOUR, type Colour } from "./bitmap.ts";
import { CAPITALS, type Font, glyphOf } from "./font.ts";
import { paintBanner, paintReady, paintSplashes, paintStatus, paintWord } from "./hud.ts";
import { DURATIONS, type Show } from "./show.ts";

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

const BRICK = 8;
/** Rows go into shadow as they pass behind the score. */
const SHADOW_LINE = 7;
/** A letter hangs this far above its row, which leaves the ball a lane beneath it. */
const TILE_LIFT = BALL + 1;
/** Spikes show their tips for this many ticks before they come out. */
const STIRRING_TICKS = 18;

function paintRows(bitmap: Bitmap, state: FalldownState, show: Show): void {
  for (const row of state.rows) {
    if (row.y >= FIELD) continue;
    const isOver = state.lives === 0;
    paintBricks(bitmap, row, isOver || row.y < SHADOW_LINE);
    // What the ball has passed cannot be had, and would only crowd the score.
    if (row.item && row.id >= state.nextRow && !isOver) paintItem(bitmap, row.item, row.y, show);
  }
  const next = nextRowOf(state);
  if (next.y >= FIELD && next.y < FIELD + PREVIEW) {
    for (const { x } of next.gaps) bitmap.rect(x, FIELD - 1, GAP, 1, COLOUR.yellow);
  }
}

function paintBricks(bitmap: Bitmap, { id, y, gaps }: Row, inShadow: boolean): void {
  const [light, body, joint] = inShadow
    ? [COLOUR.rowShade, COLOUR.motif, COLOUR.sky]
    : [COLOUR.rowLight, COLOUR.row, COLOUR.rowShade];
  // The bricks reach past both edges, so that a shake shows no end to them.
  for (let x = -GAP; x < FIELD + GAP; x++) {
    if (gaps.some((gap) => x >= gap.x && x < gap.x + GAP)) continue;
    const place = (x + BRICK + 3 * id) % BRICK;
    bitmap.dot(x, y, place === 0 ? body : light);
    bitmap.dot(x, y + 1, place === 0 || place === BRICK - 1 ? joint : body);
  }
}

function paintItem(bitmap: Bitmap, item: Item, rowY: number, show: Show): void {
  const { kind, x, lift, armed, wait } = item;
  const timeLeft = wait / (armed ? TRAP_TICKS.armed : TRAP_TICKS.harmless);
  const timeColour = armed ? COLOUR.red : COLOUR.yellow;
  if (kind === "glue") {
    bitmap.sprite(GLUE, x, rowY - 2);
  } else if (kind === "spikes") {
    bitmap.sprite(SPIKES[armed ? "out" : wait <= STIRRING_TICKS ? "stirring" : "in"], x, rowY - 2);
    bitmap.rect(x, rowY + 1, ITEM, 1, COLOUR.rowShade);
    bitmap.rect(x, rowY + 1, Math.ceil(ITEM * timeLeft), 1, timeColour);
  } else if (kind === "shutter") {
    for (const post of [x - 1, x + GAP]) bitmap.rect(post, rowY - 1, 1, 4, COLOUR.white);
    if (armed) bitmap.rect(x, rowY, GAP, 2, COLOUR.orange);
    // Two fuses burn towards the posts. A bar under the gap would make it look shut.
    const fuse = Math.ceil(ITEM * timeLeft);
    for (const left of [x - 1 - fuse, x + GAP + 1]) {
      bitmap.rect(left, rowY + 2, fuse, 1, timeColour);
    }
  } else {
    const bob = show.style.isStill ? 0 : Math.floor(show.now / 24) % 2;
    bitmap.sprite(LOOKS[kind].icon, x, rowY - lift - ITEM - bob);
  }
}

/** The letters of the next row, each on a tile over its gap. */
function paintLetters(bitmap: Bitmap, state: FalldownState, font: Font): void {
  const { y, gaps } = nextRowOf(state);
  if (y >= FIELD + PREVIEW) return;
  for (const gap of gaps.filter(({ letter }) => letter)) {
    const letter = glyphOf(gap.letter, font);
    const margin = { x: letter.width < 3 ? 3 : 2, y: letter.height < CAPITALS.height ? 2 : 1 };
    const [width, height] = [letter.width + 2 * margin.x, letter.height + 2 * margin.y];
    const left = gap.x + Math.floor((GAP - width) / 2);
    const top = Math.max(0, Math.min(y, FIELD) - TILE_LIFT - height);
    bitmap.plate(left, top, width, height, COLOUR.ivory);
    bitmap.sprite(letter, left + margin.x, top + margin.y, COLOUR.ink);
  }
}

function paintBall(bitmap: Bitmap, state: FalldownState, show: Show): void {
  const { ball: { x, y }, effects, phase, lives } = state;
  if (lives === 0) return;
  const [light, shade] = ballColours(state);
  for (const mark of show.trail) {
    const age = (show.now - mark.since) / DURATIONS.trail;
    if (age < 0.5) bitmap.rect(mark.x, mark.y, BALL, BALL, age < 0.25 ? shade : COLOUR.rowShade);
    else bitmap.dot(mark.x + mark.y % 2, mark.y + 1, COLOUR.rowShade);
  }
  if (phase !== "playing") bitmap.sprite(BUBBLE, x - 2, y - 2, COLOUR.rowLight);
  if (effects.shield > 0) bitmap.sprite(BUBBLE, x - 2, y - 2, COLOUR.green);
  if (effects.drill > 0) bitmap.rect(x, y + BALL, BALL, 1, COLOUR.orange);

  if (show.isSquashed) return bitmap.rect(x - 1, y + 1, BALL + 2, 1, light);
  bitmap.rect(x, y, BALL, BALL, light);
  // One shaded pixel goes round as it rolls.
  const turn = x % 4;
  bitmap.dot(x + Number(turn === 1 || turn === 2), y + Number(turn >= 2), shade);
}

function ballColours({ effects }: FalldownState): [Colour, Colour] {
  if (effects.reverse > 0) return [COLOUR.pink, COLOUR.white];
  if (effects.glue > 0) return [COLOUR.green, COLOUR.white];
  return [COLOUR.white, effects.double > 0 ? COLOUR.orange : COLOUR.yellow];
}

/**
 * A hollow ball. The ghost's rows have the player's gaps but may stand higher or lower, so it is
 * put over the player's own copy of its row; when that is out of sight, an arrow points to it.
 */
function paintGhost(bitmap: Bitmap, state: FalldownState, ghost: FalldownState): void {
  if (ghost.lives === 0) return;
  const { x } = ghost.ball;
  const row = state.rows.find(({ id }) => id === ghost.nextRow);
  const beyond = ghost.nextRow < state.nextRow ? -Infinity : Infinity;
  const y = row ? row.y + ghost.ball.y - nextRowOf(ghost).y : beyond;
  if (y < SHADOW_LINE) return bitmap.sprite(ARROW_UP, x, SHADOW_LINE + 1, COLOUR.grey);
  if (y > FIELD - BALL) return bitmap.sprite(ARROW_DOWN, x, FIELD - 2, COLOUR.grey);
  bitmap.plate(x - 1, y - 2, BALL + 2, BALL + 2, COLOUR.grey);
  bitmap.rect(x, y - 1, BALL, BALL, COLOUR.sky);
}
