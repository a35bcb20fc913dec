import { type Action, type Quiz, type Rules, TICKS_PER_SECOND } from "../rules.ts";
import { settingsSchema, SHARED_SETTINGS } from "../settings.ts";
import { GAP_POINTS } from "./curve.ts";
import { EFFECTS, STARTING_LIVES, takeItem, tickItems, touchesItem } from "./items.ts";
import { dropBall, gapAt, isCarried, moveRows, rollBall } from "./motion.ts";
import { layRows, START_X } from "./rows.ts";
import { addPoints, worth } from "./score.ts";
import { bankWord, canBank, offerLetters, takeLetter } from "./spelling.ts";
import {
  BALL,
  type Ball,
  COMMANDS,
  type Danger,
  type Falldown,
  type FalldownContext,
  type FalldownState,
  FIELD,
  GAP,
  MYSTERY,
  nextRowOf,
  type Row,
  ROW_THICKNESS,
  steer,
  type Variant,
} from "./state.ts";

export const COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND;
export const RESPAWN_TICKS = 75;
const ENDING_TICKS = 100;
const START_Y = 14;
/** After a mishap the rows above this line crumble, to give the ball a fresh start. */
const CRUMBLE_LINE = 36;

const DIRECTIONS = [-1, 0, 1] as const;

/** The gaps lead towards a list's words, but ask for none, so none can be missed. */
const QUIZ: Quiz<Falldown> = {
  answer: (event) =>
    event.type === "word-banked" ? { typed: event.word, accepted: true } : undefined,
};

export const FALLDOWN: Rules<Falldown> = createFalldown("falldown");
export const SPELLDOWN: Rules<Falldown> = createFalldown("spelldown");

function createFalldown(variant: Variant): Rules<Falldown> {
  return {
    game: variant,
    version: 1,
    spec: { variant },
    settings: settingsSchema(SHARED_SETTINGS),
    commands: COMMANDS,
    takesOwnWords: variant === "spelldown",
    quiz: QUIZ,
    maxRankedMoves: 20_000,
    allowsRanking: ({ ownWords }) => variant === "falldown" || ownWords.length === 0,
    inRoom: ({ minutes, listLength }) =>
      minutes !== null && (listLength === 0 || variant === "spelldown")
        ? { settings: {} }
        : undefined,
    start,
    act,
    tick,
    pace: ({ phase }) => phase === "over" ? "over" : "running",
    outcome: ({ score, words }) => ({ score, words, rankable: true }),
  };
}

function start(context: FalldownContext): FalldownState {
  const state: FalldownState = {
    variant: context.rules.spec.variant,
    phase: "countdown",
    wait: COUNTDOWN_TICKS,
    steering: 0,
    ball: createBall(START_X),
    rows: [],
    nextRow: 0,
    rowWait: 0,
    pushBack: 0,
    score: 0,
    level: 1,
    lives: STARTING_LIVES,
    effects: { slow: 0, double: 0, drill: 0, shield: 0, rush: 0, reverse: 0, glue: 0 },
    drillFrom: 0,
    kindsSeen: 0,
    word: "",
    words: [],
  };
  layRows(state, context);
  prepareRow(state, context);
  return state;
}

function createBall(x: number): Ball {
  return { x, y: START_Y, rollWait: 0, fallWait: 0, resting: false };
}

function prepareRow(state: FalldownState, context: FalldownContext): void {
  if (state.variant === "spelldown") offerLetters(state, context);
}

function act(state: FalldownState, action: Action<Falldown>, context: FalldownContext): boolean {
  if (action === "bank") {
    if (state.phase !== "playing" || !canBank(state.word, context.lexicon)) return false;
    bankWord(state, context);
    prepareRow(state, context);
    return true;
  }
  const direction = DIRECTIONS.find((direction) => steer(direction) === action);
  if (direction === undefined || direction === state.steering) return false;
  state.steering = direction;
  return true;
}

function tick(state: FalldownState, context: FalldownContext): void {
  if (state.phase !== "playing") return wait(state, context);
  tickItems(state, context);
  moveRows(state, context);
  rollBall(state);
  dropBall(state, context);

  const row = nextRowOf(state);
  if (state.ball.y >= row.y + ROW_THICKNESS) passRow(state, row, context);
  else if (state.ball.y < 0) suffer(state, "ceiling", context);
  else meetRow(state, row, context);
  layRows(state, context);
}

function wait(state: FalldownState, context: FalldownContext): void {
  if (state.phase === "countdown" && state.wait % TICKS_PER_SECOND === 0) {
    context.emit({ type: "countdown", seconds: state.wait / TICKS_PER_SECOND });
  }
  if (--state.wait > 0) return;
  if (state.phase === "ending") {
    state.phase = "over";
  } else {
    context.emit({ type: state.phase === "countdown" ? "go" : "respawned" });
    state.phase = "playing";
  }
}

function meetRow(state: FalldownState, row: Row, context: FalldownContext): void {
  if (touchesItem(state.ball, row)) {
    if (row.item?.kind === "spikes" && row.item.armed) return suffer(state, "spikes", context);
    takeItem(state, row, context);
  }
  if (state.effects.drill > 0 && row.id >= state.drillFrom && row.y < FIELD) {
    if (isCarried(state, row)) drill(state, row, context);
  }
}

/** Opens a gap under the ball, unless it is at one already. The new gap has no letter. */
function drill(state: FalldownState, row: Row, context: FalldownContext): void {
  const x = Math.max(0, Math.min(FIELD - GAP, state.ball.x - (GAP - BALL) / 2));
  if (row.gaps.some((gap) => Math.abs(gap.x - x) < GAP)) return;
  state.effects.drill = 0;
  row.gaps = [...row.gaps, { x, letter: "" }].sort((a, b) => a.x - b.x);
  context.emit({ type: "drilled", x, y: row.y });
}

function passRow(state: FalldownState, row: Row, context: FalldownContext): void {
  const { x, y } = state.ball;
  const points = worth(state, GAP_POINTS);
  state.nextRow++;
  context.emit({ type: "gap-passed", row: row.id, points, x, y });
  addPoints(state, points, context);
  const gap = gapAt(row, x);
  const letter = gap?.letter === MYSTERY ? gap.hidden : gap?.letter;
  if (letter) takeLetter(state, letter, context);
  prepareRow(state, context);
}

/** Costs the shield if there is one, and otherwise a life. */
function suffer(state: FalldownState, cause: Danger, context: FalldownContext): void {
  const { x, y } = state.ball;
  if (state.effects.shield > 0) {
    state.effects.shield = 0;
    context.emit({ type: "shield-broke", x, y });
    state.ball.y = Math.max(0, y);
    if (cause === "spikes") nextRowOf(state).item = null;
    else crumbleRows(state, context);
    return;
  }
  state.lives--;
  context.emit({ type: "life-lost", cause, lives: state.lives, x, y });
  if (state.lives === 0) return end(state, context);
  for (const effect of EFFECTS) state.effects[effect] = 0;
  state.phase = "respawning";
  state.wait = RESPAWN_TICKS;
  state.ball = createBall(x);
  if (cause === "spikes") nextRowOf(state).item = null;
  crumbleRows(state, context);
}

/** Removes the rows that are passed or high up. Their gaps score nothing. */
function crumbleRows(state: FalldownState, context: FalldownContext): void {
  const { rows } = state;
  while (rows[0] && (rows[0].y < CRUMBLE_LINE || rows[0].id < state.nextRow)) {
    context.emit({ type: "row-crumbled", y: rows[0].y });
    state.nextRow = Math.max(state.nextRow, rows[0].id + 1);
    rows.shift();
  }
  prepareRow(state, context);
}

function end(state: FalldownState, context: FalldownContext): void {
  if (canBank(state.word, context.lexicon)) bankWord(state, context);
  state.phase = "ending";
  state.wait = ENDING_TICKS;
  context.emit({ type: "game-over", score: state.score });
}
