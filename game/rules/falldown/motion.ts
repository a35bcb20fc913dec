/** Moves the ball and the rows: one cell when a delay has run out, and only into empty cells. */
import { FALL_DELAY, ROLL_DELAY, speedAt, TENTHS } from "./curve.ts";
import {
  BALL,
  type Direction,
  type FalldownContext,
  type FalldownState,
  FIELD,
  FLOOR,
  GAP,
  type Gap,
  nextRowOf,
  type Row,
} from "./state.ts";

const GLUED_ROLL_DELAY = 3 * ROLL_DELAY;
/** The ball teeters as it rolls over a gap, which leaves time to let go and drop in. */
const TEETER_DELAY = 4 * ROLL_DELAY;
/** Rows hurry until the next is up to this line, so that a quick player never stands waiting. */
export const WAITING_LINE = 58;
/** The rows' delay when they hurry, and when they are pushed back. */
const QUICK_DELAY = 2 * TENTHS;

/** The way the ball is being sent, after any reversal. */
function headingOf({ steering, effects }: FalldownState): Direction {
  return effects.reverse > 0 && steering !== 0 ? -steering as Direction : steering;
}

/** The open gap of `row` that a ball at `x` would fit through. */
export function gapAt({ gaps, item }: Row, x: number): Gap | undefined {
  const gap = gaps.find((gap) => x >= gap.x && x + BALL <= gap.x + GAP);
  return item?.kind === "shutter" && item.armed && item.x === gap?.x ? undefined : gap;
}

/** Held towards a further gap, the ball rolls over this one. So every letter can be reached. */
function isTeetering(state: FalldownState, row: Row): boolean {
  if (state.variant !== "spelldown" || state.ball.y + BALL !== row.y) return false;
  const here = gapAt(row, state.ball.x);
  const heading = headingOf(state);
  return here !== undefined && row.gaps.some((gap) => (gap.x - here.x) * heading > 0);
}

/** Whether `row` bears the ball. */
export function isCarried(state: FalldownState, row: Row): boolean {
  const { ball } = state;
  return ball.y + BALL === row.y && (!gapAt(row, ball.x) || isTeetering(state, row));
}

/** Moves the rows if they are due, and the ball with them if they carry it. */
export function moveRows(state: FalldownState, context: FalldownContext): void {
  state.rowWait -= TENTHS;
  if (state.rowWait > 0) return;
  if (state.pushBack > 0) return pushRowsBack(state);
  const next = nextRowOf(state);
  state.rowWait += next.y > WAITING_LINE ? QUICK_DELAY : rowDelayOf(state, context);
  if (isCarried(state, next)) state.ball.y--;
  for (const row of state.rows) row.y--;
}

/** The ball sinks with the rows. At the waiting line they stand still for the rest of the push. */
function pushRowsBack(state: FalldownState): void {
  state.pushBack--;
  state.rowWait += QUICK_DELAY;
  if (nextRowOf(state).y >= WAITING_LINE) return;
  state.ball.y++;
  state.ball.fallWait = FALL_DELAY;
  for (const row of state.rows) row.y++;
}

function rowDelayOf({ variant, level, effects }: FalldownState, context: FalldownContext): number {
  let delay = speedAt(variant, context.settings.difficulty, level).rowDelay;
  if (effects.slow > 0) delay = Math.floor(delay * 3 / 2);
  if (effects.rush > 0) delay = Math.floor(delay * 2 / 3);
  return delay;
}

export function rollBall(state: FalldownState): void {
  const { ball } = state;
  if (ball.rollWait > 0) ball.rollWait--;
  const x = ball.x + headingOf(state);
  if (ball.rollWait > 0 || x === ball.x || x < 0 || x + BALL > FIELD) return;
  const row = nextRowOf(state);
  const isInRow = ball.y + BALL > row.y;
  if (isInRow && !gapAt(row, x)) return;
  ball.x = x;
  if (isTeetering(state, row)) ball.rollWait = TEETER_DELAY;
  else ball.rollWait = state.effects.glue > 0 ? GLUED_ROLL_DELAY : ROLL_DELAY;
}

export function dropBall(state: FalldownState, context: FalldownContext): void {
  const { ball } = state;
  if (ball.fallWait > 0) ball.fallWait--;
  if (ball.y === FLOOR || isCarried(state, nextRowOf(state))) {
    if (!ball.resting) context.emit({ type: "landed", x: ball.x, y: ball.y });
    ball.resting = true;
  } else if (ball.fallWait === 0) {
    ball.y++;
    ball.fallWait = FALL_DELAY;
    ball.resting = false;
  }
}
