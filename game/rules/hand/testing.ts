/** Shorthand for Hand's tests. */
import type { Action } from "../rules.ts";
import type { Session } from "../session.ts";
import { startSession } from "../testing.ts";
import { idForLetter } from "./rack.ts";
import { HAND } from "./rules.ts";
import type { HandSettings } from "./settings.ts";
import type { Hand, HandEvent } from "./state.ts";

export function startHand(settings: Partial<HandSettings> = {}, seed = 1): Session<Hand> {
  return startSession(HAND, seed, settings);
}

export function type(session: Session<Hand>, letters: string): void {
  const { state } = session;
  for (const letter of letters) {
    session.act(idForLetter(state, letter, session.context.lexicon.language));
  }
}

/** Types and submits a word, and gives the event that answers it. */
export function play(session: Session<Hand>, word: string): HandEvent | undefined {
  type(session, word);
  session.events.take();
  session.act("submit");
  return session.events.take()[0];
}

/** Makes each action, and throws if one is not allowed. */
export function perform(session: Session<Hand>, ...actions: Action<Hand>[]): void {
  for (const action of actions) {
    if (!session.act(action)) throw new Error(`"${action}" is not allowed`);
  }
}

export function sorted(letters: string): string {
  return [...letters].sort().join("");
}
