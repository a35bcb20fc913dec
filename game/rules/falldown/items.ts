import { TICKS_PER_SECOND } from "../rules.ts";
import {
  BALL,
  type Ball,
  type Effect,
  type FalldownContext,
  type FalldownState,
  FIELD,
  GAP,
  ITEM,
  type Item,
  type ItemKind,
  type Row,
  ROW_THICKNESS,
} from "./state.ts";

export const STARTING_LIVES = 3;
export const MAX_LIVES = 5;

interface ItemRule {
  readonly kind: ItemKind;
  /** How often it comes, beside the others. */
  readonly weight: number;
  /** The ticks that it can cost perfect play. Its row is laid lower by as much. */
  readonly cost: number;
}

/** In order of appearance: the first enters at level 1, the second at level 2, and so on. */
export const ITEMS: readonly ItemRule[] = [
  { kind: "slow", weight: 2, cost: 0 },
  { kind: "double", weight: 3, cost: 0 },
  { kind: "glue", weight: 4, cost: 12 },
  { kind: "drill", weight: 2, cost: 0 },
  { kind: "rush", weight: 4, cost: 0 },
  { kind: "shield", weight: 1, cost: 0 },
  { kind: "spikes", weight: 4, cost: 12 },
  { kind: "life", weight: 1, cost: 0 },
  { kind: "reverse", weight: 4, cost: 0 },
  { kind: "shutter", weight: 4, cost: 8 },
];

export const EFFECT_TICKS: Readonly<Record<Effect, number>> = {
  slow: 4 * TICKS_PER_SECOND,
  double: 6 * TICKS_PER_SECOND,
  drill: 8 * TICKS_PER_SECOND,
  shield: 10 * TICKS_PER_SECOND,
  rush: 2 * TICKS_PER_SECOND,
  reverse: 4 * TICKS_PER_SECOND,
  glue: 40,
};

export const EFFECTS = Object.keys(EFFECT_TICKS) as readonly Effect[];

/** Spikes and shutters are harmless for a time, then armed for a time, and so on. */
export const TRAP_TICKS = { harmless: 75, armed: 30 } as const;

/** Spikes and glue are this low; a pick-up is as tall as it is wide. */
const TRAP_HEIGHT = 2;

export function entryLevel(kind: ItemKind): number {
  return ITEMS.findIndex((item) => item.kind === kind) + 1;
}

/** Counts down the effects and works the traps that are in sight. */
export function tickItems(state: FalldownState, context: FalldownContext): void {
  const { effects } = state;
  // The engine reads a key from `for…in` far faster than one from a list.
  let kind: Effect;
  for (kind in effects) {
    if (effects[kind] > 0 && --effects[kind] === 0) context.emit({ type: "effect-ended", kind });
  }
  for (const row of state.rows) {
    const { item } = row;
    if (row.y >= FIELD || (item?.kind !== "spikes" && item?.kind !== "shutter")) continue;
    if (item.wait > 0) item.wait--;
    if (item.wait > 0 || (item.kind === "shutter" && isInShutter(state.ball, row, item))) continue;
    item.armed = !item.armed;
    item.wait = item.armed ? TRAP_TICKS.armed : TRAP_TICKS.harmless;
    if (item.armed && row.id === state.nextRow) {
      context.emit({ type: "trap-sprung", kind: item.kind, x: item.x, y: row.y });
    }
  }
}

/** A shutter never closes on the ball. */
function isInShutter(ball: Ball, row: Row, { x }: Item): boolean {
  return ball.y + BALL > row.y && ball.y < row.y + ROW_THICKNESS && ball.x >= x && ball.x < x + GAP;
}

/** Whether the ball overlaps the item of `row`. */
export function touchesItem(ball: Ball, { item, y }: Row): boolean {
  if (!item || ball.x + BALL <= item.x || ball.x >= item.x + ITEM) return false;
  const bottom = y - item.lift;
  const height = item.kind === "spikes" || item.kind === "glue" ? TRAP_HEIGHT : ITEM;
  return ball.y < bottom && ball.y + BALL > bottom - height;
}

/** Gives the ball the item of `row`, if it is one that can be taken. */
export function takeItem(state: FalldownState, row: Row, context: FalldownContext): void {
  const kind = row.item?.kind;
  if (kind === undefined || kind === "spikes" || kind === "shutter") return;
  row.item = null;
  if (kind === "life") state.lives = Math.min(MAX_LIVES, state.lives + 1);
  else prolong(state, kind, EFFECT_TICKS[kind]);
  if (kind === "drill") state.drillFrom = row.id + 1;
  context.emit({ type: "item-taken", kind, x: state.ball.x, y: state.ball.y });
}

/** Starts an effect, and never cuts short one that is running. */
export function prolong({ effects }: FalldownState, kind: Effect, ticks: number): void {
  effects[kind] = Math.max(effects[kind], ticks);
}
