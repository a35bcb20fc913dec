import type { Spot } from "./glides.ts";
import type { Box } from "./picture.ts";

/** A tile's width with the gap beside it. */
export const PITCH = 1.08;

/** The place of the `index`th of `count` tiles in the word, centred in `box`. */
export function wordSpot(box: Box, index: number, count: number): Spot {
  const size = Math.min(box.height * 0.86, box.width / (count * PITCH));
  const x = box.x + box.width / 2 + (index - (count - 1) / 2) * size * PITCH;
  return { x, y: box.y + box.height / 2, size };
}
