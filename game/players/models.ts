import { nextBelow, nextBetween, type Random } from "../rules/random.ts";
import { type Action, type Game, TICKS_PER_SECOND } from "../rules/rules.ts";
import type { Session } from "../rules/session.ts";

/** A stand-in for a kind of person. The figures are assumptions, and tuning never changes them. */
export interface Model {
  readonly knows: "children" | "common";
  readonly longestWord: number;
  readonly picks: "random" | "best";
  readonly findWordMs: number;
  readonly keysPerSecond: number;
  readonly slipPercent: number;
  readonly reactionMs: number;
}

export const MODELS = {
  child: {
    knows: "children",
    longestWord: 4,
    picks: "random",
    findWordMs: 8000,
    keysPerSecond: 1.5,
    slipPercent: 15,
    reactionMs: 450,
  },
  casual: {
    knows: "common",
    longestWord: 5,
    picks: "random",
    findWordMs: 6000,
    keysPerSecond: 3,
    slipPercent: 10,
    reactionMs: 300,
  },
  expert: {
    knows: "common",
    longestWord: 8,
    picks: "best",
    findWordMs: 3000,
    keysPerSecond: 6,
    slipPercent: 3,
    reactionMs: 180,
  },
} as const satisfies Record<string, Model>;

/** No game deals from this stream, so a player's luck is unrelated to the deal. */
export const PLAYER_STREAM = 0xffff;

/** Looks at a session before each tick, and gives the actions to make then. */
export type Player<G extends Game = Game> = (session: Session<G>) => readonly Action<G>[];

/** `milliseconds` in ticks, give or take 30%. */
export function variedTicks(random: Random, milliseconds: number): number {
  const percent = nextBetween(random, 70, 130);
  return Math.max(1, Math.round(milliseconds * percent * TICKS_PER_SECOND / 100_000));
}

export function slips(random: Random, model: Model): boolean {
  return nextBelow(random, 100) < model.slipPercent;
}

/** Lets `player` play until the run ends, or for `turns` ticks. Events are dropped. */
export function playOut<G extends Game>(
  session: Session<G>,
  player: Player<G>,
  turns = 60 * 60 * TICKS_PER_SECOND,
): Session<G> {
  for (let turn = 0; turn < turns && session.pace !== "over"; turn++) {
    for (const action of player(session)) session.act(action);
    session.tick();
  }
  session.events.take();
  return session;
}
