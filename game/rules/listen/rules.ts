/** Listen and spell: each word of a list is asked, and comes back until it is right. */
import { textOf } from "../letters.ts";
import { type Action, type Context, type Quiz, type Rules, totalPoints } from "../rules.ts";
import { settingsSchema, SHARED_SETTINGS } from "../settings.ts";
import { dealEntries, dealQueue, dealTurn } from "./deal.ts";
import {
  COMMANDS,
  isUsed,
  type Listen,
  type ListenState,
  tileForLetter,
  type Turn,
} from "./state.ts";

/** A try may be this much longer than the word, as UNTILL is. */
const MAX_EXTRA_LETTERS = 4;

/** Laying out a word's tiles, which must not read as a rude word. */
const DEAL_WORK = 200;

const QUIZ: Quiz<Listen> = {
  question: ({ phase, turn: { word, entry, looked } }) =>
    phase === "spelling" || phase === "looking" ? { word, entry, shown: looked } : undefined,
  answer(event) {
    if (event.type === "scored") return { typed: event.word, accepted: true };
    return event.type === "misspelled" ? { typed: event.typed, accepted: false } : undefined;
  },
  hinted: ({ phase, turn }) => phase === "spelling" && turn.given > 0 ? turn.word : undefined,
};

export const LISTEN: Rules<Listen> = {
  game: "listen",
  version: 1,
  spec: {
    points: { first: 10, helped: 5, later: 3 },
    returnsAfter: 3,
    extraTiles: { easy: 0, normal: 3, hard: "alphabet" },
  },
  settings: settingsSchema(SHARED_SETTINGS),
  commands: COMMANDS,
  takesOwnWords: true,
  needsList: true,
  maxRankedMoves: 20_000,
  allowsRanking: () => false,
  inRoom: ({ listLength }) => listLength > 0 ? { settings: {} } : undefined,
  workOf: (command) => command === "next" ? DEAL_WORK : undefined,
  start,
  act,
  tick: () => {},
  pace: ({ phase }) => phase === "over" ? "over" : "waiting",
  isFinished: ({ entries, words }) => words.length === entries.length,
  outcome: ({ words }) => ({ score: totalPoints(words), words: [...words], rankable: false }),
  quiz: QUIZ,
};

function start(context: Context<Listen>): ListenState {
  const entries = dealEntries(context);
  const queue = dealQueue(context.seed, entries);
  const turn = dealTurn({ entries, queue }, context);
  context.emit({ type: "asked" });
  return { phase: "spelling", entries, queue, turn, turns: 0, words: [] };
}

function act(state: ListenState, action: Action<Listen>, context: Context<Listen>): boolean {
  if (state.phase === "spelling") return play(state, action, context);
  if (action !== (state.phase === "looking" ? "cover" : "next")) return false;
  if (action === "cover") {
    state.phase = "spelling";
    context.emit({ type: "covered" });
  } else if (state.queue.length === 0) {
    state.phase = "over";
    context.emit({ type: "ended" });
  } else {
    state.phase = "spelling";
    state.turn = dealTurn(state, context);
    state.turns++;
    context.emit({ type: "asked" });
  }
  return true;
}

function play(state: ListenState, action: Action<Listen>, context: Context<Listen>): boolean {
  const { turn } = state;
  switch (action) {
    case "undo":
      return putBack(turn, turn.typed.length - 1, context);
    case "hint":
      return giveHint(turn, context);
    case "submit":
      return submit(state, context);
    case "look":
      if (turn.looked) return false;
      turn.looked = true;
      state.phase = "looking";
      context.emit({ type: "looked" });
      return true;
    default:
      return typeof action === "number" && choose(turn, action, context);
  }
}

/** Adds a tile to the word, or takes it out again if it is there. */
function choose(turn: Turn, id: number, context: Context<Listen>): boolean {
  const tile = turn.tiles.find((tile) => tile.id === id);
  if (!tile) return false;
  if (isUsed(turn, tile)) return putBack(turn, turn.typed.indexOf(tile), context);
  if (turn.typed.length === turn.word.length + MAX_EXTRA_LETTERS) return false;
  context.emit({ type: "taken", tile, length: turn.typed.push(tile) });
  return true;
}

function putBack(turn: Turn, index: number, { emit }: Context<Listen>): boolean {
  const tile = turn.typed[index];
  if (!tile || index < turn.given) return false;
  turn.typed.splice(index, 1);
  emit({ type: "put-back", tile });
  return true;
}

/** Keeps the letters that are right so far, and places the next. */
function giveHint(turn: Turn, { emit }: Context<Listen>): boolean {
  const { word, typed } = turn;
  if (textOf(typed) === word) return false;
  const wrongAt = [...word].findIndex((letter, index) => typed[index]?.letter !== letter);
  // A word with letters after its end gets its last letter again.
  turn.typed = typed.slice(0, wrongAt < 0 ? word.length - 1 : wrongAt);
  const tile = tileForLetter(turn, word.charAt(turn.typed.length));
  if (!tile) throw new Error(`The tiles cannot spell "${word}"`);
  turn.given = turn.typed.push(tile);
  emit({ type: "hinted", tile, length: turn.given });
  return true;
}

function submit(state: ListenState, { rules: { spec }, emit }: Context<Listen>): boolean {
  const { word, entry, isRetry, given } = state.turn;
  const typed = textOf(state.turn.typed);
  if (typed === "") return false;
  if (typed === word) {
    const points = spec.points[isRetry ? "later" : given > 0 ? "helped" : "first"];
    state.phase = "right";
    state.words.push({ word, points });
    emit({ type: "scored", word, points });
  } else {
    state.phase = "wrong";
    state.queue.splice(spec.returnsAfter, 0, { entry, isRetry: true });
    emit({ type: "misspelled", typed, word });
  }
  return true;
}
