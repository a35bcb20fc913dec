import type * as v from "valibot";
import type { Lexicon } from "./lexicon.ts";
import type { Settings } from "./settings.ts";

export const TICKS_PER_SECOND = 60;

/** The types of one game, named together so that shared code needs one type parameter. */
export interface Game {
  /** The figures that tell one version or variant of the game from another. */
  spec: unknown;
  settings: Settings;
  /** Plain data: integers, strings, arrays and objects. */
  state: unknown;
  command: string;
  event: { readonly type: string };
}

/** What a player can do: give a command, or take the tile with this id. */
export type Action<G extends Game = Game> = G["command"] | number;

/** Whether the clock is running, the game waits for the player, or the run has ended. */
export type Pace = "running" | "waiting" | "over";

export interface ScoredWord {
  readonly word: string;
  readonly points: number;
}

/** How a run stands, in terms that every game shares. */
export interface Outcome {
  readonly score: number;
  /** The words behind the score, in the order played. */
  readonly words: readonly ScoredWord[];
  /** False if the settings or the play (a hint, say) keep the run off the shared boards. */
  readonly rankable: boolean;
}

/** What a room's host has asked for. */
export interface RoomPlan {
  /** About how long a live round lasts; `null` for homework, which has no clock. */
  readonly minutes: number | null;
  /** How many words the room's list has, or 0. */
  readonly listLength: number;
}

/** All that the rules may use besides the state. */
export interface Context<G extends Game> {
  readonly rules: Rules<G>;
  readonly seed: number;
  readonly settings: G["settings"];
  readonly lexicon: Lexicon;
  emit(event: G["event"]): void;
}

/**
 * One version of one game. Everything is a function of the seed, the settings and the actions:
 * no clock, no `Math.random`, and no arithmetic that engines round differently.
 */
export interface Rules<G extends Game = Game> {
  readonly game: string;
  /** Rises with any change to a deal or a score. Released versions stay, for old replays. */
  readonly version: number;
  readonly spec: G["spec"];
  /** Checks settings, and fills in the defaults. A strict object: unknown names are refused. */
  readonly settings: v.GenericSchema<unknown, G["settings"]>;
  /** A replay stores a command as its index here, so new ones go at the end. */
  readonly commands: readonly G["command"][];
  /** Whether the game deals the words of a player's own list. */
  readonly takesOwnWords: boolean;
  /** Whether it is a way to practise a list, offered only with one and never ranked. */
  readonly needsList?: boolean;
  /** The most moves that a run may have on a board or in a room, well above what real ones do. */
  readonly maxRankedMoves: number;
  /** Whether a run with these settings can be ranked. Its play may still rule it out. */
  allowsRanking(settings: G["settings"]): boolean;
  start(context: Context<G>): G["state"];
  /** Applies an action. If it is not allowed now, changes nothing and returns false. */
  act(state: G["state"], action: Action<G>, context: Context<G>): boolean;
  /** Moves the game on by one tick. Called only while the pace is `running`. */
  tick(state: G["state"], context: Context<G>): void;
  pace(state: G["state"]): Pace;
  /**
   * Whether all that was set has been played. It need not wait for a last "next", and is false of a
   * series that the player ended early. Left out, a run is finished when it is over.
   */
  isFinished?(state: G["state"], settings: G["settings"]): boolean;
  /** Its `rankable` speaks of the play alone. The session adds what the settings allow. */
  outcome(state: G["state"]): Outcome;
  /**
   * What a command can cost at worst, in about microseconds, if it is far more than most do. Replays
   * are cut into slices by it, and refused if the whole is absurd.
   */
  workOf?(command: G["command"], settings: G["settings"]): number | undefined;
  /** What a tick costs on average, in the units of `workOf`. */
  readonly tickWork?: number;
  /**
   * For a game that suits rooms: the settings that carry out `plan`, or `undefined` if none do, and
   * a live round's length if it is not exactly the minutes. In a live round a game with a clock
   * must never wait for the player, so that everyone sees the same letters at the same moment.
   */
  inRoom?(plan: RoomPlan): { settings: Partial<G["settings"]>; ticks?: number } | undefined;
  /** The settings without the text that players typed into them, which nobody has screened. */
  anonymize?(settings: G["settings"]): G["settings"];
  /**
   * For a game of stages, between which players take their own time: what a finished run had scored
   * at the point that `player` has reached, if it got there. Other games are raced tick for tick.
   */
  ghostScore?(player: G["state"], finished: G["state"]): number | undefined;
  /** For a game that takes a list: what its report is made from. */
  readonly quiz?: Quiz<G>;
}

/** A word of the player's list that a game is asking for. */
export interface Question {
  /** Its tiles, or in a game that `isWritten` its written form. */
  readonly word: string;
  /** Its place in the list, if the game tells apart entries with the same tiles: `its`, `it’s`. */
  readonly entry?: number;
}

/** A word that the player entered. */
export interface Answer {
  readonly typed: string;
  readonly accepted: boolean;
  /** Whether it was accepted only because accents or capitals are ignored. */
  readonly relaxed?: boolean;
}

/** Help with a word of the list. */
export interface Help {
  readonly kind: "hinted" | "shown" | "tiles";
  /** As a question has it. */
  readonly word: string;
}

/** What a game tells the report of a list. */
export interface Quiz<G extends Game> {
  /** Whether answers are checked against the written form, and not only against its letters. */
  readonly isWritten?: boolean;
  /** The word being asked for. If it gives way to another, or to none, its chance has passed. */
  question?(state: G["state"]): Question | undefined;
  /** The answer that an event tells of. `action` caused the event, unless the clock did. */
  answer(event: G["event"], action?: Action<G>): Answer | undefined;
  /** The help that the player has now. A word that the screen offers to show counts as shown. */
  help?(state: G["state"]): readonly Help[];
  /** Whose turn it is, from 0, in a game that two can share. */
  seat?(state: G["state"]): number;
}

/** The highest-scoring word; of several, the first played. */
export function bestWord(words: readonly ScoredWord[]): ScoredWord | undefined {
  return words.reduce<ScoredWord | undefined>(
    (best, word) => word.points > (best?.points ?? 0) ? word : best,
    undefined,
  );
}

export function totalPoints(words: readonly ScoredWord[]): number {
  return words.reduce((sum, { points }) => sum + points, 0);
}
