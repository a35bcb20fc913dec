import type { Context, ScoredWord } from "../rules.ts";
import type { Settings } from "../settings.ts";

/** Sizes in cells. Cell (0, 0) is the top left, and a thing's place is its top left cell. */
export const FIELD = 64;
export const BALL = 2;
export const ROW_THICKNESS = 2;
export const GAP = 4;
export const ITEM = 5;
/** The ball's `y` when it rests on the floor. */
export const FLOOR = FIELD - BALL;
/** A row this close beneath the floor already shows where its gaps are. */
export const PREVIEW = 8;

export const POWER_UPS = ["slow", "double", "drill", "shield", "life"] as const;
export const POWER_DOWNS = ["rush", "reverse"] as const;
export const TRAPS = ["glue", "spikes", "shutter"] as const;
export type ItemKind = typeof POWER_UPS[number] | typeof POWER_DOWNS[number] | typeof TRAPS[number];

/** The items that stay with the ball for a time. */
export type Effect = Exclude<ItemKind, "life" | "spikes" | "shutter">;

/** Shown over a gap in place of a letter that would make its row read rude. */
export const MYSTERY = "?";

export type Variant = "falldown" | "spelldown";
export type Direction = -1 | 0 | 1;

export interface Ball {
  x: number;
  y: number;
  /** Ticks until it may move sideways, and until it may fall. */
  rollWait: number;
  fallWait: number;
  resting: boolean;
}

export interface Gap {
  readonly x: number;
  /** In Spelldown, once the row is the next to be passed. Otherwise empty. */
  letter: string;
  /** The letter that the gap gives, while `letter` is `MYSTERY`. */
  hidden?: string;
}

/** A pick-up or a trap. It rides on its row; a shutter has the `x` of the gap that it closes. */
export interface Item {
  readonly kind: ItemKind;
  readonly x: number;
  /** Cells of air between it and the row. */
  readonly lift: number;
  /** For spikes and shutters: whether they are out or shut, and the ticks until that changes. */
  armed: boolean;
  wait: number;
}

export interface Row {
  /** Counts from 0 through the run. */
  readonly id: number;
  y: number;
  /** From left to right. */
  gaps: Gap[];
  item: Item | null;
}

export interface FalldownState {
  readonly variant: Variant;
  /** `ending` is a moment to see the last ball go, before the run is over. */
  phase: "countdown" | "playing" | "respawning" | "ending" | "over";
  /** Ticks left of a phase other than `playing`. */
  wait: number;
  /** The direction held, before any reversal. */
  steering: Direction;
  ball: Ball;
  /** From top to bottom. The last is always out of sight, beneath the floor. */
  rows: Row[];
  /** The id of the first row that the ball has not passed. */
  nextRow: number;
  /** Tenths of a tick until the rows move. */
  rowWait: number;
  /** Cells that a banked word has yet to push the rows back. */
  pushBack: number;
  score: number;
  level: number;
  lives: number;
  /** Ticks left of each. */
  effects: Record<Effect, number>;
  /** The drill spares rows before this one, so that it is not spent where it was found. */
  drillFrom: number;
  /** How many kinds of item have appeared. */
  kindsSeen: number;
  /** Spelldown's letters so far, and the words banked. */
  word: string;
  words: ScoredWord[];
}

interface Place {
  readonly x: number;
  readonly y: number;
}

export type FalldownEvent =
  | { readonly type: "countdown"; readonly seconds: number }
  | { readonly type: "go" | "respawned" }
  | { readonly type: "landed" | "drilled" | "shield-broke" } & Place
  | { readonly type: "gap-passed"; readonly row: number; readonly points: number } & Place
  | { readonly type: "level-up"; readonly level: number }
  | { readonly type: "item-taken"; readonly kind: Effect | "life" } & Place
  | { readonly type: "effect-ended"; readonly kind: Effect }
  | { readonly type: "trap-sprung"; readonly kind: "spikes" | "shutter" } & Place
  | { readonly type: "row-crumbled"; readonly y: number }
  | { readonly type: "life-lost"; readonly cause: Danger; readonly lives: number } & Place
  | { readonly type: "letter-taken"; readonly word: string; readonly isWord: boolean } & Place
  | { readonly type: "word-banked" } & ScoredWord
  | { readonly type: "dead-end"; readonly letters: string }
  | { readonly type: "game-over"; readonly score: number };

export type Danger = "ceiling" | "spikes";

export const COMMANDS = ["left", "right", "release", "bank"] as const;
export type Command = typeof COMMANDS[number];

export interface Falldown {
  spec: { readonly variant: Variant };
  settings: Settings;
  state: FalldownState;
  command: Command;
  event: FalldownEvent;
}

export type FalldownContext = Context<Falldown>;

/** The command that holds `direction`. */
export function steer(direction: Direction): Command {
  return direction === 0 ? "release" : direction < 0 ? "left" : "right";
}

/** The row that the ball must pass next. There always is one, if only beneath the floor. */
export function nextRowOf({ rows, nextRow }: FalldownState): Row {
  const row = rows[nextRow - (rows[0]?.id ?? 0)];
  if (!row) throw new RangeError(`Row ${nextRow} has not been laid`);
  return row;
}
