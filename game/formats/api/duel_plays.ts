/**
 * A side of a duel is a solo session of Hand, kept as its plays: words, and `FINISH`. The server
 * runs them to check them, and the page to pick up where it left off.
 */
import { currentRules, findRules } from "../../rules/games.ts";
import { idForLetter } from "../../rules/hand/rack.ts";
import { firstAttempts, type Hand, type HandState } from "../../rules/hand/state.ts";
import { DEFAULT_LANGUAGE, isLanguage } from "../../rules/language.ts";
import { currentEdition, type Edition, type EditionId } from "../../rules/lexicon.ts";
import { IllegalRunError } from "../../rules/playback.ts";
import { createSetup, Session, type Setup } from "../../rules/session.ts";
import { FormatError } from "../format_error.ts";
import { type Dealing, FINISH, type Terms, type Versions } from "./duels.ts";

/** Throws a `FormatError` if the rules or the word lists are newer than this release. */
export function duelSetup({ seed, rulesVersion, edition }: Dealing, terms: Terms): Setup<Hand> {
  const rules = findRules("hand", rulesVersion);
  const { language = DEFAULT_LANGUAGE } = terms;
  if (!rules || !isLanguage(language) || edition > currentEdition(language).edition) {
    throw new FormatError("newer", "This duel needs a newer version of Letter Rain");
  }
  return { ...createSetup(rules, seed, terms), edition };
}

export function newestVersions(language = DEFAULT_LANGUAGE): Versions {
  const edition = isLanguage(language) ? currentEdition(language).edition : 1;
  return { rulesVersion: currentRules("hand").version, edition };
}

export function duelEdition({ dealing, terms }: { dealing: Dealing; terms: Terms }): EditionId {
  return { language: terms.language ?? DEFAULT_LANGUAGE, edition: dealing.edition };
}

/** The session after `plays`. Throws `IllegalRunError` at the first that the rules refuse. */
export function sessionAfter(
  setup: Setup<Hand>,
  plays: readonly string[],
  edition: Edition,
): Session<Hand> {
  const session = new Session(setup, edition);
  const { state } = session;
  for (const play of plays) {
    if (state.phase === "review" && !session.act("next")) {
      throw new IllegalRunError("There is no hand left to play");
    }
    if (play === FINISH) {
      session.act("finish");
      continue;
    }
    for (const letter of play) session.act(idForLetter(state, letter, edition.language));
    session.act("submit");
    const refused = session.events.take().find((event) => event.type === "refused");
    if (refused) throw new IllegalRunError(`"${play}" is refused: ${refused.refusal}`);
  }
  session.events.take();
  return session;
}

/** The plays that led to `state`, a list for each hand dealt so far. */
export function playsByHand(state: HandState): string[][] {
  return firstAttempts(state).map((attempt) => {
    const words = attempt.words.map(({ word }) => word);
    const isInPlay = attempt === state.attempt && state.phase === "playing";
    const isUsedUp = words.join("").length === attempt.deal.letters.length;
    return isInPlay || isUsedUp ? words : [...words, FINISH];
  });
}
