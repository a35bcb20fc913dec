/** Paints the figures and the words that lie over the field. */
import { EFFECT_TICKS, EFFECTS, STARTING_LIVES } from "../../../../rules/falldown/items.ts";
import { type FalldownState, FIELD, ITEM } from "../../../../rules/falldown/state.ts";
import { TICKS_PER_SECOND } from "../../../../rules/rules.ts";
import { clamp } from "../../../stage/motion.ts";
import { BUBBLE, HEART, LOOKS, TICK } from "./art.ts";
import { type Bitmap, COLOUR, type Colour, enlarge, type Sprite } from "./bitmap.ts";
import { CAPITALS, tailSprite, textSprite } from "./font.ts";
import type { Show } from "./show.ts";
import { PICTURE_WORDS } from "./words.ts";

/** The teeth at the top turn red when the ball is above this line. */
const WARNING_LINE = 14;

export function paintStatus(bitmap: Bitmap, state: FalldownState): void {
  if (state.phase === "playing" && state.ball.y < WARNING_LINE) {
    bitmap.rect(0, 0, FIELD, 1, COLOUR.red);
    for (let x = 1; x < FIELD; x += 3) bitmap.dot(x, 1, COLOUR.red);
  }
  const score = textSprite(String(state.score).padStart(3, "0"));
  bitmap.outlined(score, 1, 1, state.effects.double > 0 ? COLOUR.yellow : COLOUR.white);
  paintEffects(bitmap, state, score.width + 3, paintLives(bitmap, state.lives));
}

/** Returns the left edge of what it painted. */
function paintLives(bitmap: Bitmap, lives: number): number {
  const step = HEART.width + 1;
  if (lives > STARTING_LIVES) {
    bitmap.outlined(HEART, FIELD - step - 4, 1);
    bitmap.outlined(textSprite(String(lives)), FIELD - 4, 1);
    return FIELD - step - 4;
  }
  for (let life = 0; life < STARTING_LIVES; life++) {
    const left = FIELD - step * (STARTING_LIVES - life);
    bitmap.outlined(HEART, left, 1, life < lives ? undefined : COLOUR.motif);
  }
  return FIELD - step * STARTING_LIVES;
}

/** Each effect's icon, over a bar of its time left. They close up when there are many. */
function paintEffects(bitmap: Bitmap, { effects }: FalldownState, from: number, to: number): void {
  const active = EFFECTS.filter((kind) => effects[kind] > 0);
  const step = Math.min(ITEM + 2, Math.floor((to - from) / active.length));
  const first = Math.floor((from + to - step * active.length) / 2);
  active.forEach((kind, index) => {
    const { icon, colour } = LOOKS[kind];
    const x = first + step * index;
    bitmap.rect(x - 1, 0, ITEM + 2, ITEM + 4, COLOUR.ink);
    bitmap.sprite(icon, x, 1);
    const share = Math.min(1, effects[kind] / EFFECT_TICKS[kind]);
    bitmap.rect(x, ITEM + 2, ITEM, 1, COLOUR.motif);
    bitmap.rect(x, ITEM + 2, Math.ceil(ITEM * share), 1, colour);
  });
}

/** Spelldown's word so far, ticked if it can be banked; or, for a moment, how the last one ended. */
export function paintWord(bitmap: Bitmap, word: string, isWord: boolean, show: Show): void {
  const { verdict } = show;
  const text = tailSprite(word || verdict?.text || "", FIELD - 2, show.style.font);
  if (text.width === 0) return;
  const tick = isWord && text.width + TICK.width + 4 <= FIELD ? TICK.width + 2 : 0;
  const x = centred(text.width + tick);
  const y = show.wordIsLow ? FIELD - text.height - 1 : 10;
  const colour = word ? (isWord ? COLOUR.green : COLOUR.ivory) : verdict?.colour;
  bitmap.plate(x - 2, y - 1, text.width + tick + 4, text.height + 2, COLOUR.ink);
  bitmap.sprite(text, x, y, colour);
  const middle = y + Math.floor(text.height / 2);
  if (tick) bitmap.sprite(TICK, x + text.width + 2, middle - 2, COLOUR.green);
  if (colour === COLOUR.red) bitmap.rect(x - 1, middle, text.width + 2, 1, COLOUR.grey);
}

export function paintSplashes(bitmap: Bitmap, show: Show): void {
  for (const { text, colour, x, y, since } of show.splashes) {
    const sprite = textSprite(text);
    const rise = show.style.isStill ? 0 : (show.now - since) / 6;
    const left = clamp(x + 1 - Math.floor(sprite.width / 2), 1, FIELD - sprite.width - 1);
    bitmap.outlined(sprite, left, Math.max(8, y - rise), colour);
  }
}

export function paintBanner(bitmap: Bitmap, state: FalldownState, show: Show): void {
  const { banner } = show;
  if (state.lives === 0) {
    for (const [line, word] of PICTURE_WORDS.gameOver().entries()) {
      headline(bitmap, enlarge(textSprite(word), 2), 19 + 14 * line, COLOUR.red);
    }
  } else if (state.phase === "countdown") {
    const seconds = Math.ceil(state.wait / TICKS_PER_SECOND);
    headline(bitmap, enlarge(textSprite(String(seconds)), 2), 41, COLOUR.yellow);
  } else if (show.saysGo) {
    headline(bitmap, enlarge(textSprite(PICTURE_WORDS.go()), 2), 41, COLOUR.green);
  } else if (banner && banner.since <= show.now) {
    const drop = show.style.isStill ? 0 : Math.max(0, 4 - (show.now - banner.since) / 2);
    headline(bitmap, textSprite(banner.text), show.bannerY - drop, banner.colour);
  }
}

/** Shown while the rows wait for a player who is back from a pause. */
export function paintReady(bitmap: Bitmap, { ball }: FalldownState, show: Show): void {
  headline(bitmap, textSprite(PICTURE_WORDS.ready()), show.clearY, COLOUR.yellow);
  bitmap.sprite(BUBBLE, ball.x - 2, ball.y - 2, COLOUR.yellow);
}

/** Centred, and lit from above. */
function headline(bitmap: Bitmap, sprite: Sprite, y: number, colour: Colour): void {
  const x = centred(sprite.width);
  bitmap.outlined(sprite, x, y, colour);
  const top = sprite.pixels.filter((pixel) => pixel.y < sprite.height / CAPITALS.height);
  bitmap.sprite({ ...sprite, pixels: top }, x, y, COLOUR.white);
}

function centred(width: number): number {
  return Math.floor((FIELD - width) / 2);
}
