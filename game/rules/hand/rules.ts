/** Hand: a series of hands, each played by one seat or two, then reviewed. */
import {
  type Action,
  type Context,
  type Outcome,
  type Quiz,
  type RoomPlan,
  type Rules,
  totalPoints,
} from "../rules.ts";
import { dealHand } from "./deal.ts";
import {
  allowsRanking,
  HAND_1,
  HAND_SETTINGS,
  type HandSettings,
  type HandSpec,
  MAX_HAND_SIZE,
  MAX_HANDS,
  RANKED_HANDS,
} from "./settings.ts";
import {
  type Attempt,
  type Command,
  COMMANDS,
  firstAttempts,
  type Hand,
  type HandState,
  wordsOf,
} from "./state.ts";
import { choose, giveHint, putBack, refusalNow, shuffle, submit } from "./turn.ts";

export type { Hand };

const HANDS_A_MINUTE = 2;

const QUIZ: Quiz<Hand> = {
  question: ({ phase, attempt: { deal: { ownWord } } }) =>
    phase === "playing" && ownWord !== null ? { word: ownWord } : undefined,
  answer: (event) =>
    event.type === "scored" || event.type === "refused"
      ? { typed: event.word, accepted: event.type === "scored" }
      : undefined,
  help({ phase, hint, attempt: { deal: { ownWord } } }) {
    if (phase === "review" && ownWord !== null) return [{ kind: "shown", word: ownWord }];
    return hint?.isOwn ? [{ kind: "hinted", word: hint.word }] : [];
  },
  seat: ({ attempt }) => attempt.seat,
};

export const HAND: Rules<Hand> = createHand(HAND_1);

function createHand(spec: HandSpec): Rules<Hand> {
  return {
    game: "hand",
    version: spec.version,
    spec,
    settings: HAND_SETTINGS,
    commands: COMMANDS,
    takesOwnWords: true,
    quiz: QUIZ,
    // A move can cost a search, and five hands take about a hundred.
    maxRankedMoves: 3000,
    allowsRanking,
    inRoom,
    start,
    act,
    tick: () => {},
    pace: (state) => state.phase === "over" ? "over" : "waiting",
    isFinished: ({ phase, attempt: { hand, practice } }, { hands }) =>
      hand + 1 === hands && (practice || phase === "review" || phase === "over"),
    outcome,
    anonymize: (settings) => ({ ...settings, names: [] }),
    ghostScore,
    workOf: (command, settings) => workOf(spec, command, settings),
  };
}

type Turn = Omit<Attempt, "hinted" | "words">;

/** A hand for each word of a list. A hint names the best word, so a race has none. */
function inRoom({ minutes, listLength }: RoomPlan): { settings: Partial<Hand["settings"]> } {
  const hands = listLength || (minutes ? minutes * HANDS_A_MINUTE : RANKED_HANDS);
  return { settings: { hands: Math.min(hands, MAX_HANDS), hints: minutes === null } };
}

function start(context: Context<Hand>): HandState {
  return { earlier: [], shuffles: 0, ...layOut(firstTurn(0, context), context) };
}

function act(state: HandState, action: Action<Hand>, context: Context<Hand>): boolean {
  switch (state.phase) {
    case "hand-over":
      if (action !== "ready") return false;
      state.phase = "playing";
      announceDeal(state.attempt, context);
      return true;
    case "playing":
      return play(state, action, context);
    case "review":
      return moveOn(state, action, context);
    case "over":
      return false;
  }
}

function play(state: HandState, action: Action<Hand>, context: Context<Hand>): boolean {
  switch (action) {
    case "undo":
      return putBack(state, 1, context);
    case "clear":
      return putBack(state, state.word.length, context);
    case "shuffle":
      return shuffle(state, context);
    case "hint":
      return context.settings.hints && giveHint(state, context);
    case "submit":
      if (!submit(state, context)) return false;
      if (state.rack.length === 0) finish(state, context);
      return true;
    case "finish":
      // A good word left on the table was surely meant to be played.
      if (!refusalNow(state, context)) submit(state, context);
      finish(state, context);
      return true;
    default:
      return typeof action === "number" && choose(state, action, context);
  }
}

function finish(state: HandState, context: Context<Hand>): void {
  const { attempt } = state;
  if (context.settings.opponent === "friend" && attempt.seat === 0) {
    return begin(state, { ...attempt, seat: 1 }, context);
  }
  state.phase = "review";
  state.word = [];
  state.hint = null;
  const usedUp = state.rack.length === 0;
  context.emit({ type: "finished", total: totalPoints(attempt.words), usedUp });
}

function moveOn(state: HandState, action: Action<Hand>, context: Context<Hand>): boolean {
  const { attempt } = state;
  const { hands, opponent } = context.settings;
  if (action === "replay" && opponent !== "friend") {
    begin(state, { ...attempt, practice: true }, context);
  } else if (action === "next" && attempt.hand + 1 < hands) {
    begin(state, firstTurn(attempt.hand + 1, context), context);
  } else if (action === "end") {
    state.phase = "over";
    context.emit({ type: "ended" });
  } else {
    return false;
  }
  return true;
}

function firstTurn(hand: number, context: Context<Hand>): Turn {
  return { hand, deal: dealHand(context, hand), seat: 0, practice: false };
}

function begin(state: HandState, turn: Turn, context: Context<Hand>): void {
  state.earlier.push(state.attempt);
  Object.assign(state, layOut(turn, context));
}

function layOut(turn: Turn, context: Context<Hand>): Omit<HandState, "earlier" | "shuffles"> {
  const isShared = context.settings.opponent === "friend";
  if (isShared) context.emit({ type: "hand-over", seat: turn.seat });
  else announceDeal(turn, context);
  return {
    phase: isShared ? "hand-over" : "playing",
    attempt: { ...turn, hinted: false, words: [] },
    rack: [...turn.deal.tiles],
    word: [],
    hint: null,
  };
}

function announceDeal({ hand, deal }: Turn, { emit }: Context<Hand>): void {
  emit({ type: "dealt", hand, letters: deal.letters });
}

/** The series, or of two the better. One that ends before its fifth hand is not a ranked run. */
function outcome(state: HandState): Outcome {
  const [first, second] = [firstAttempts(state, 0), firstAttempts(state, 1)];
  const attempts = totalPoints(wordsOf(second)) > totalPoints(wordsOf(first)) ? second : first;
  const words = wordsOf(attempts);
  const endedEarly = state.phase === "over" && attempts.length < RANKED_HANDS;
  const hinted = attempts.some((attempt) => attempt.hinted);
  return { score: totalPoints(words), words, rankable: !endedEarly && !hinted };
}

/** There is no clock to race, so the ghost's whole hand stands as the mark to beat. */
function ghostScore({ attempt: { seat, hand } }: HandState, ghost: HandState): number | undefined {
  const attempt = firstAttempts(ghost, seat)[hand];
  return attempt && totalPoints(attempt.words);
}

function workOf(spec: HandSpec, command: Command, settings: HandSettings): number | undefined {
  const { custom, difficulty, letters, ownWords } = settings;
  if (command === "next") return 10_000;
  if (command !== "shuffle" && command !== "submit" && command !== "hint") return undefined;
  // Each looks at every stretch of the rack. A word of an own list may make the rack longer.
  const dealt = ownWords.length > 0 ? MAX_HAND_SIZE : (custom ?? spec.shapes[difficulty]).size;
  return (command === "shuffle" ? 2 : 1) * Math.max(dealt, letters?.length ?? 0) ** 2;
}
