/**
 * Lays the rows. Where the gaps are depends on the seed and the row's number alone, so two players
 * with one seed meet the same gaps. The room above a row, and its item, follow the player's level.
 */
import {
  createRandom,
  nextBelow,
  nextBetween,
  pick,
  pickWeighted,
  type Random,
} from "../random.ts";
import { ROLL_DELAY, type Speed, speedAt, TENTHS } from "./curve.ts";
import { ITEMS, TRAP_TICKS } from "./items.ts";
import {
  BALL,
  type FalldownContext,
  type FalldownState,
  FIELD,
  GAP,
  type Gap,
  ITEM,
  type Item,
  type ItemKind,
  PREVIEW,
  type Row,
  ROW_THICKNESS,
} from "./state.ts";

export const START_X = (FIELD - BALL) / 2;
const FIRST_ROW_Y = 36;
/** What stands for the row above the first. */
const START_GAPS: readonly Gap[] = [{ x: START_X - 1, letter: "" }];

/** Ticks that the ball spends inside a gap, where it cannot roll. */
const TICKS_IN_GAP = 6;
const MAX_ROLL = 40;
/** About how many rows make a level, allowing for double points. */
const ROWS_A_LEVEL = 9;

/** Spelldown's gaps alternate like the pins of a bagatelle, so none lies straight under another. */
const LANES = { even: [18, 42], odd: [6, 30, 54] } as const;
const LANE_JITTER = 2;

const ROWS_AN_ITEM = 3;
/** A power-down in the ball's way hovers, so that the ball can roll under it. */
const HOVER = BALL + 1;

const STREAMS = { gaps: 0, items: 1 } as const;

/** Lays rows until one lies out of sight, and forgets those that have left by the top. */
export function layRows(state: FalldownState, context: FalldownContext): void {
  const { rows } = state;
  while ((rows.at(-1)?.y ?? 0) < FIELD + PREVIEW) rows.push(createRow(state, context));
  while (rows[0] && rows[0].y + ROW_THICKNESS <= 0) rows.shift();
}

function createRow(state: FalldownState, context: FalldownContext): Row {
  const { variant, level } = state;
  const { seed, settings: { difficulty } } = context;
  const above = state.rows.at(-1);
  const entries = above?.gaps ?? START_GAPS;
  const id = above ? above.id + 1 : 0;

  const random = createRandom(seed, STREAMS.gaps, id);
  const usualSpeed = speedAt(variant, difficulty, 1 + Math.floor(id / ROWS_A_LEVEL));
  const places = variant === "spelldown"
    ? LANES[id % 2 ? "odd" : "even"].map((x) => x + nextBetween(random, -LANE_JITTER, LANE_JITTER))
    : entries.map((entry) => placeGap(random, entry.x, reachAt(usualSpeed)));
  const gaps = places.map((x) => ({ x, letter: "" }));

  const hasItem = id % ROWS_AN_ITEM === ROWS_AN_ITEM - 1;
  const item = hasItem
    ? createItem(state, createRandom(seed, STREAMS.items, id), entries, gaps)
    : null;

  const { spacing, rowDelay } = speedAt(variant, difficulty, level);
  const cost = ITEMS.find(({ kind }) => kind === item?.kind)?.cost ?? 0;
  const room = Math.max(spacing, Math.ceil(ticksBetween(entries, gaps) * TENTHS / rowDelay)) +
    Math.ceil(cost * TENTHS / rowDelay);
  return { id, y: above ? above.y + room : FIRST_ROW_Y, gaps, item };
}

/** The ticks that perfect play needs from the worst of `entries` to the nearest of `gaps`. */
export function ticksBetween(entries: readonly Gap[], gaps: readonly Gap[]): number {
  const cells = Math.max(...entries.map((entry) => distanceTo(gaps, entry.x)));
  return TICKS_IN_GAP + rollBetween(cells) * ROLL_DELAY;
}

/** The ball leaves a gap by its near side and enters the next by its near side. */
function rollBetween(cells: number): number {
  return cells - (GAP - BALL);
}

function distanceTo(gaps: readonly Gap[], x: number): number {
  return Math.min(...gaps.map((gap) => Math.abs(gap.x - x)));
}

/** How far the ball can roll in the time that the rows take to rise by their spacing. */
function reachAt({ rowDelay, spacing }: Speed): number {
  const ticks = spacing * rowDelay / TENTHS - TICKS_IN_GAP;
  return Math.min(MAX_ROLL, Math.floor(ticks / ROLL_DELAY));
}

function placeGap(random: Random, entry: number, reach: number): number {
  const places = range(1, FIELD - GAP - 1).filter((x) => {
    const distance = Math.abs(x - entry);
    return distance <= reach + GAP - BALL && distance >= reach * 0.7;
  });
  return pick(random, places);
}

function createItem(
  state: FalldownState,
  random: Random,
  entries: readonly Gap[],
  gaps: readonly Gap[],
): Item | null {
  const known = ITEMS.slice(0, state.level);
  const isNew = state.kindsSeen < known.length;
  const rule = known[isNew ? state.kindsSeen : pickWeighted(random, known.map((i) => i.weight))];
  const item = rule ? placeItem(rule.kind, random, entries, gaps) : null;
  if (item && isNew) state.kindsSeen++;
  return item;
}

/** Nothing harmful lies where the ball drops in, and nothing but a shutter lies at a gap. */
function placeItem(
  kind: ItemKind,
  random: Random,
  entries: readonly Gap[],
  gaps: readonly Gap[],
): Item | null {
  const item = { kind, lift: 0, armed: false, wait: TRAP_TICKS.harmless };
  if (kind === "shutter") return { ...item, x: pick(random, gaps).x };

  const isClearOf = (others: readonly Gap[], x: number) =>
    others.every((gap) => x + ITEM <= gap.x || x >= gap.x + GAP);
  const isOnTheWay = (x: number) =>
    entries.some((entry) => gaps.some((gap) => (entry.x < x) === (x < gap.x)));
  const isPowerDown = kind === "rush" || kind === "reverse";
  const isTrap = kind === "glue" || kind === "spikes";

  const free = range(1, FIELD - ITEM - 1).filter((x) =>
    isClearOf(gaps, x - 1) && isClearOf(gaps, x + 1) && distanceTo(entries, x) <= 14 &&
    (!(isPowerDown || isTrap) || isClearOf(entries, x))
  );
  const onTheWay = free.filter(isOnTheWay);
  const places = onTheWay.length > 0 && (isTrap || nextBelow(random, 2) === 0) ? onTheWay : free;
  if (places.length === 0) return null;
  const x = pick(random, places);
  return { ...item, x, lift: isPowerDown && isOnTheWay(x) ? HOVER : 0 };
}

function range(first: number, last: number): number[] {
  const numbers = [];
  for (let number = first; number <= last; number++) numbers.push(number);
  return numbers;
}
