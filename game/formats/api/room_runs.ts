/** A run in a room, as the page and the server both make and read it. */
import * as v from "valibot";
import { findRules } from "../../rules/games.ts";
import { isLanguage } from "../../rules/language.ts";
import { currentEdition } from "../../rules/lexicon.ts";
import type { Recording, Setup } from "../../rules/session.ts";
import { FormatError } from "../format_error.ts";
import { makeReplay } from "../replay.ts";
import type { WordCount } from "./classes.ts";
import type { RoundSetup, RunResult, Supports } from "./rooms.ts";

/**
 * `number` is the round's, or in a class the attempt's. Throws a `FormatError` if the room needs
 * anything that is newer than this release.
 */
export function roomSetup(
  { terms, dealing }: Pick<RoundSetup, "terms" | "dealing">,
  settings: unknown,
  number: number,
): Setup {
  const { seed, rulesVersion, edition } = dealing;
  const rules = findRules(terms.game, rulesVersion);
  const parsed = rules && v.safeParse(rules.settings, settings);
  const hasWords = isLanguage(terms.language) && edition <= currentEdition(terms.language).edition;
  if (!rules || !parsed?.success || !hasWords) {
    throw new FormatError("newer", "This room needs a newer version of Letter Rain");
  }
  return { rules, edition, seed: (seed + number) >>> 0, settings: parsed.output };
}

/** A round's settings, as one pupil of a class plays it. */
export function withSupports(settings: unknown, { words, tiles }: Supports = {}): object {
  return Object.assign({}, settings, words && { wordLimit: words }, tiles && { tiles });
}

/**
 * A replay with the default settings in place of its own. The room has those already, and with a
 * list they are many times the size of the moves.
 */
export function bareReplay(recording: Recording): string {
  const { rules, seed } = recording.setup;
  const setup = { rules, seed, edition: 1, settings: v.parse(rules.settings, {}) };
  return makeReplay({ ...recording, setup });
}

export function countWords({ words, supports }: Pick<RunResult, "words" | "supports">): WordCount {
  const asked = words.filter(({ mark }) => mark !== "not-asked");
  const right = asked.filter(({ mark }) => mark === "spelled" || mark === "helped");
  const helped = right.filter(({ mark, shown, hinted }) =>
    mark === "helped" && (shown || hinted || !supports?.tiles)
  );
  return { spelled: right.length - helped.length, helped: helped.length, asked: asked.length };
}
