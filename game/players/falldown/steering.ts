import {
  BALL,
  type Command,
  type Direction,
  type FalldownState,
  GAP,
  type Gap,
  steer,
} from "../../rules/falldown/state.ts";

/** The way that a ball at `x` must roll to fit through `gap`. */
export function wayTo(gap: Gap, x: number): Direction {
  if (x < gap.x) return 1;
  return x + BALL > gap.x + GAP ? -1 : 0;
}

export function opposite(direction: Direction): Direction {
  return direction === 0 ? 0 : direction < 0 ? 1 : -1;
}

/** The commands that change what is held to `direction`. */
export function hold(state: FalldownState, direction: Direction): Command[] {
  return direction === state.steering ? [] : [steer(direction)];
}

export function nearestFirst(gaps: readonly Gap[], x: number): Gap[] {
  const distance = (gap: Gap) => Math.abs(gap.x + (GAP - BALL) / 2 - x);
  return gaps.toSorted((a, b) => distance(a) - distance(b));
}
