/** What tests of Listen and spell share. Nothing else imports this. */
import type { Session } from "../session.ts";
import { type Listen, tileForLetter } from "./state.ts";

/** Types `letters`, and checks them. */
export function tryWord(session: Session<Listen>, letters = session.state.turn.word): void {
  for (const letter of letters) {
    const tile = tileForLetter(session.state.turn, letter);
    if (!tile || !session.act(tile.id)) throw new Error(`There is no tile for "${letter}"`);
  }
  session.act("submit");
}
