/** What a game tells the report of a list. */
import type { Action, Game } from "./rules.ts";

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

export interface Help {
  readonly kind: "hinted" | "shown" | "tiles";
  /** As a question has it. */
  readonly word: string;
}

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
