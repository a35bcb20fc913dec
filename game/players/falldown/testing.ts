/**
 * Looks for a way down that never costs a life or a shield, by a depth-first search through the
 * real rules. For each row it tries every gap, after each of a few waits.
 */
import {
  type Falldown,
  type FalldownContext,
  type FalldownState,
  type Gap,
  nextRowOf,
  steer,
} from "../../rules/falldown/state.ts";
import type { Rules } from "../../rules/rules.ts";
import type { Move, Recording, Session } from "../../rules/session.ts";
import { nearestFirst, opposite, wayTo } from "./player.ts";

/** In ticks. Waiting lets the ball drop under a power-down, or lets spikes sink. */
const WAITS = [0, 6, 12, 20, 30, 45];

/** The search gives up after this many tries at a row, in all. */
const MAX_TRIES = 20_000;

/** A moment in a run, and the moves since the moment before. */
interface Step {
  readonly state: FalldownState;
  readonly tick: number;
  readonly moves: readonly Move<Falldown>[];
}

/** An unharmed run from the start of `session` to a state that `isGoal`, if the search finds one. */
export function findSafeRun(
  session: Session<Falldown>,
  isGoal: (state: FalldownState) => boolean,
): Recording<Falldown> | undefined {
  const { setup } = session;
  let triesLeft = MAX_TRIES;

  function search(from: Step): Step[] | undefined {
    if (isGoal(from.state)) return [from];
    const gaps = nearestFirst(nextRowOf(from.state).gaps, from.state.ball.x);
    for (const wait of WAITS) {
      for (const gap of gaps) {
        if (triesLeft-- <= 0) return undefined;
        const step = tryRow(from, gap, wait, setup.rules, session.context);
        const rest = step && search(step);
        if (!rest) continue;
        rest.push(from);
        return rest;
      }
    }
    return undefined;
  }

  const path = search({ state: session.state, tick: 0, moves: [] });
  const ticks = path?.[0]?.tick ?? 0;
  return path && { setup, ticks, moves: path.reverse().flatMap((step) => step.moves) };
}

/** Waits, then steers for `gap` until the row is passed. Gives nothing if the ball is harmed. */
function tryRow(
  from: Step,
  gap: Gap,
  wait: number,
  rules: Rules<Falldown>,
  context: FalldownContext,
): Step | undefined {
  let harmed = false;
  const watched: FalldownContext = {
    ...context,
    emit: ({ type }) => harmed ||= type === "life-lost" || type === "shield-broke",
  };
  const state = copyOf(from.state);
  const moves: Move<Falldown>[] = [];
  let { tick } = from;
  while (state.nextRow === from.state.nextRow && !harmed) {
    const way = tick < from.tick + wait ? 0 : wayTo(gap, state.ball.x);
    const held = state.effects.reverse > 0 ? opposite(way) : way;
    if (held !== state.steering && rules.act(state, steer(held), watched)) {
      moves.push({ tick, action: steer(held) });
    }
    rules.tick(state, watched);
    tick++;
  }
  return harmed ? undefined : { state, tick, moves };
}

/** Many times faster than a structured clone. */
function copyOf(state: FalldownState): FalldownState {
  return {
    ...state,
    ball: { ...state.ball },
    effects: { ...state.effects },
    words: [...state.words],
    rows: state.rows.map((row) => ({
      ...row,
      gaps: row.gaps.map((gap) => ({ ...gap })),
      item: row.item && { ...row.item },
    })),
  };
}
