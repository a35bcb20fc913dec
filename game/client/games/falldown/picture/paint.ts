import type { FalldownState } from "../../../../rules/falldown/state.ts";
import { paintBackdrop } from "./backdrop.ts";
import type { Bitmap } from "./bitmap.ts";
import { paintBall, paintGhost, paintLetters, paintRows } from "./field.ts";
import { paintBanner, paintReady, paintSplashes, paintStatus, paintWord } from "./hud.ts";
import { COLOUR } from "./palette.ts";
import type { Show } from "./show.ts";

export interface Subject {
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
