import { levelAt } from "./curve.ts";
import type { FalldownContext, FalldownState } from "./state.ts";

/** What `points` are worth just now. */
export function worth(state: FalldownState, points: number): number {
  return state.effects.double > 0 ? 2 * points : points;
}

export function addPoints(state: FalldownState, points: number, context: FalldownContext): void {
  state.score += points;
  const level = levelAt(state.score);
  if (level === state.level) return;
  state.level = level;
  context.emit({ type: "level-up", level });
}
