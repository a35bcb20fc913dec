/** Listen and spell: the words of a list are asked one by one, to learn, practise or test them. */
import { textOf } from "../letters.ts";
import {
  type Action,
  type Context,
  type Help,
  type Quiz,
  type Rules,
  totalPoints,
} from "../rules.ts";
import { MAX_LENGTH } from "../spelling_list.ts";
import { charactersOf, isSameCharacter, isWrittenForm } from "../written.ts";
import { dealEntries, dealQueue, dealTurn, markingOf } from "./deal.ts";
import {
  COMMANDS,
  isUsed,
  type Listen,
  LISTEN_SETTINGS,
  type ListenState,
  tileForLetter,
  tileWithId,
  type Turn,
  type Verdict,
} from "./state.ts";

/** In characters. It leaves room for the longest entry, typed with each accent apart. */
export const MAX_ANSWER_LENGTH = 2 * MAX_LENGTH.text;

/** Marking an answer; in version 1, laying out tiles that must not read as a rude word. */
const WORK = { mark: 40, deal: 200 } as const;

const QUIZ: Quiz<Listen> = {
  question: ({ phase, turn: { word, entry } }) =>
    phase === "spelling" || phase === "looking" ? { word, entry } : undefined,
  answer: (event) => "accepted" in event ? event : undefined,
  help({ phase, turn: { word, given, looked, hasTiles } }) {
    const help: Help[] = [];
    if (given > 0) help.push({ kind: "hinted", word });
    // A correction shows the word too, and the list may have it twice.
    if (looked || phase === "wrong") help.push({ kind: "shown", word });
    if (hasTiles) help.push({ kind: "tiles", word });
    return help;
  },
};

const WRITTEN_QUIZ: Quiz<Listen> = { ...QUIZ, isWritten: true };

export const LISTEN: Rules<Listen> = {
  game: "listen",
  version: 2,
  spec: { points: { first: 10, helped: 5, later: 3 }, returnsAfter: 3 },
  settings: LISTEN_SETTINGS,
  commands: COMMANDS,
  takesOwnWords: true,
  needsList: true,
  maxRankedMoves: 20_000,
  allowsRanking: () => false,
  inRoom: ({ listLength }) => listLength > 0 ? { settings: {} } : undefined,
  workOf: (command) => command === "submit" || command === "hint" ? WORK.mark : undefined,
  start,
  act,
  tick: () => {},
  pace: ({ phase }) => phase === "over" ? "over" : "waiting",
  isFinished: ({ total, answered }) => answered === total,
  outcome: ({ words }) => ({ score: totalPoints(words), words: [...words], rankable: false }),
  quiz: WRITTEN_QUIZ,
};

/** For stored runs and open homework. It knows a word only by its plain letters. */
export const LISTEN_1: Rules<Listen> = {
  ...LISTEN,
  version: 1,
  spec: { ...LISTEN.spec, extraTiles: { easy: 0, normal: 3, hard: "alphabet" } },
  workOf: (command) => command === "next" ? WORK.deal : undefined,
  isFinished: ({ total, words }) => words.length === total,
  quiz: QUIZ,
};

function start(context: Context<Listen>): ListenState {
  const entries = dealEntries(context);
  const queue = dealQueue(context, entries);
  const turn = dealTurn({ entries, queue }, context);
  const marking = markingOf(context.settings);
  const strictMarking = markingOf({
    ...context.settings,
    ignoreAccents: false,
    ignoreCapitals: false,
  });
  context.emit({ type: "asked" });
  return {
    phase: firstPhase(turn),
    entries,
    marking,
    strictMarking,
    queue,
    turn,
    turns: 0,
    total: queue.length + 1,
    answered: 0,
    words: [],
  };
}

/** Learn shows each word first, unless its correction has just done so. */
function firstPhase({ looked, isRetry }: Turn): ListenState["phase"] {
  return looked && !isRetry ? "looking" : "spelling";
}

function act(state: ListenState, action: Action<Listen>, context: Context<Listen>): boolean {
  if (state.phase === "spelling") return play(state, action, context);
  if (action !== (state.phase === "looking" ? "cover" : "next")) return false;
  if (action === "next") return moveOn(state, context);
  state.phase = "spelling";
  context.emit({ type: "covered" });
  return true;
}

function moveOn(state: ListenState, context: Context<Listen>): true {
  if (state.queue.length === 0) {
    state.phase = "over";
    context.emit({ type: "ended" });
  } else {
    state.turn = dealTurn(state, context);
    state.phase = firstPhase(state.turn);
    state.turns++;
    context.emit({ type: "asked" });
  }
  return true;
}

function play(state: ListenState, action: Action<Listen>, context: Context<Listen>): boolean {
  const { turn } = state;
  const { settings, emit } = context;
  if (typeof action === "number") return type(turn, action, context);
  if (action === "undo") return putBack(turn, turn.typed.length - 1, context);
  if (action === "submit") return submit(state, context);
  if (settings.activity === "test") return action === "pass" && pass(state, context);
  if (action === "hint") return giveHint(state, context);
  if (action === "look") {
    turn.looked = true;
    state.phase = "looking";
    emit({ type: "looked" });
    return true;
  }
  if (action !== "tiles" || turn.hasTiles || turn.tiles.length > 0) return false;
  turn.hasTiles = true;
  emit({ type: "tiles" });
  return true;
}

/** Adds a character to the answer. A dealt tile that is there already comes out again. */
function type(turn: Turn, id: number, context: Context<Listen>): boolean {
  const tile = tileWithId(turn, id);
  if (!tile) return false;
  if (isUsed(turn, tile)) return putBack(turn, turn.typed.indexOf(tile), context);
  if (turn.typed.length >= MAX_ANSWER_LENGTH) return false;
  context.emit({ type: "taken", tile, length: turn.typed.push(tile) });
  return true;
}

function putBack(turn: Turn, index: number, { emit }: Context<Listen>): boolean {
  const tile = turn.typed[index];
  if (!tile) return false;
  turn.typed.splice(index, 1);
  emit({ type: "put-back", tile });
  return true;
}

/**
 * Keeps the characters that are right so far, and places the next. A word that is all there gets
 * its last one again: a hint that was refused would tell, unmarked, that the answer is right.
 */
function giveHint({ turn, marking }: ListenState, { emit }: Context<Listen>): boolean {
  const wanted = charactersOf(turn.word);
  const wrongAt = wanted.findIndex((character, index) =>
    !isSameCharacter(turn.typed[index]?.letter ?? "", character, marking)
  );
  turn.typed = turn.typed.slice(0, wrongAt < 0 ? wanted.length - 1 : wrongAt);
  const letter = wanted[turn.typed.length] ?? "";
  const tile = tileForLetter(turn, letter) ?? { id: -1, letter };
  turn.given = turn.typed.push(tile);
  emit({ type: "hinted", tile, length: turn.given });
  return true;
}

function pass(state: ListenState, context: Context<Listen>): boolean {
  state.answered++;
  context.emit({ type: "passed" });
  return moveOn(state, context);
}

function submit(state: ListenState, context: Context<Listen>): boolean {
  const { rules: { spec }, settings: { activity }, emit } = context;
  const { word, entry, isRetry } = state.turn;
  const verdict = judge(state);
  if (verdict.typed === "") return false;
  const points = pointsFor(state.turn, context);
  if (!isRetry) state.answered++;
  if (verdict.accepted) state.words.push({ word, points });
  if (activity === "test") {
    emit({ type: "answered", ...verdict });
    return moveOn(state, context);
  }
  if (verdict.accepted) {
    state.phase = "right";
    emit({ type: "scored", word, points, ...verdict });
  } else {
    state.phase = "wrong";
    state.queue.splice(activity === "learn" ? 0 : spec.returnsAfter, 0, { entry, isRetry: true });
    emit({ type: "misspelled", word, ...verdict });
  }
  return true;
}

function judge({ turn, marking, strictMarking }: ListenState): Verdict {
  const typed = textOf(turn.typed).trim();
  const isExact = isWrittenForm(typed, turn.word, strictMarking);
  const accepted = isExact || isWrittenForm(typed, turn.word, marking);
  return { typed, accepted, relaxed: accepted && !isExact };
}

function pointsFor(turn: Turn, { rules: { spec }, settings }: Context<Listen>): number {
  if (settings.activity !== "practise") return 1;
  // In version 1 a look cost nothing.
  const isHelped = turn.given > 0 || turn.hasTiles || (turn.looked && !spec.extraTiles);
  return spec.points[turn.isRetry ? "later" : isHelped ? "helped" : "first"];
}
