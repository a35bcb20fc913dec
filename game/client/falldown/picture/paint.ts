import type { FalldownState } from "../../../rules/falldown/state.ts";
import { paintBackdrop } from "./backdrop.ts";
import type { Bitmap } from "./bitmap.ts";
import { paintBall, paintGhost, paintLetters, paintRows } from "./field.ts";
import { paintBanner, paintSplashes, paintStatus, paintWord } from "./hud.ts";
import type { Show } from "./show.ts";

export interface Subject {
  readonly state: FalldownState;
  /** Whether Spelldown's letters can be banked. */
  readonly isWord: boolean;
  readonly ghost?: FalldownState;
}

/** Paints one whole frame. The letters and the ball come last, so that nothing hides them. */
export function paint(bitmap: Bitmap, { state, isWord, ghost }: Subject, show: Show): void {
  bitmap.offset = show.offset;
  paintBackdrop(bitmap, state.level, show.depth);
  paintRows(bitmap, state, show);
  if (ghost) paintGhost(bitmap, state, ghost);
  show.particles.paint(bitmap);

  bitmap.offset = { x: 0, y: 0 };
  paintSplashes(bitmap, show);
  paintStatus(bitmap, state);
  paintWord(bitmap, state.word, isWord, show);
  paintBanner(bitmap, state, show);

  bitmap.offset = show.offset;
  if (state.lives > 0) paintLetters(bitmap, state);
  paintBall(bitmap, state, show);
}
