/** What tests of the rules share. Nothing else imports this. */
import { openEdition } from "../../scripts/edition.ts";
import type { Edition } from "./lexicon.ts";
import type { Game, Rules } from "./rules.ts";
import { createSetup, Session } from "./session.ts";

export const edition: Edition = await openEdition();

export function startSession<G extends Game>(
  rules: Rules<G>,
  seed: number,
  settings: Partial<G["settings"]> = {},
): Session<G> {
  return new Session(createSetup(rules, seed, settings), edition);
}
