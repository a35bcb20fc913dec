import * as v from "valibot";
import type { ScoredWord } from "../../rules/rules.ts";
import { distinct } from "../distinct.ts";
import type { SaveFormat } from "../save.ts";

const WORDS = v.optional(v.array(v.object({ word: v.string(), points: v.number() })), []);

const RUN = v.object({
  id: v.string(),
  game: v.string(),
  difficulty: v.string(),
  /** As in a run's record. Release 1 left it out, and only the replay can tell it. */
  kind: v.optional(v.string()),
  score: v.number(),
  /** Milliseconds since 1970. */
  at: v.number(),
  /** Empty once it has made room for newer ones. */
  replay: v.string(),
});

const SCHEMA = v.object({
  /** Each word once, with the most that it has scored; best first. */
  found: WORDS,
  /** What hindsight has shown and the player has not found since; newest first. */
  missed: WORDS,
  /** Newest first. */
  runs: v.optional(v.array(RUN), []),
});

export type PastRun = v.InferOutput<typeof RUN>;
export type WordBook = v.InferOutput<typeof SCHEMA>;

export const WORD_BOOK: SaveFormat<WordBook> = { name: "words", schema: v.optional(SCHEMA, {}) };

export const MAX_KEPT = { found: 20_000, missed: 200, runs: 2000, replayCharacters: 200_000 };

/** `book` with all that is in `additions`. Adding the same again changes nothing. */
export function withAdditions(book: WordBook, additions: Partial<WordBook>): WordBook {
  const { runs = [] } = additions;
  const found = additions.found?.map(plainWord) ?? [];
  const missed = additions.missed?.map(plainWord) ?? [];
  const allFound = distinct([...book.found, ...found].sort((a, b) => b.points - a.points), wordOf);
  const known = new Set(allFound.map(wordOf));
  const stillMissed = [...missed, ...book.missed].filter(({ word }) => !known.has(word));
  const allRuns = distinct([...book.runs, ...runs], ({ id }) => id).sort((a, b) => b.at - a.at);
  return {
    found: allFound.slice(0, MAX_KEPT.found),
    missed: distinct(stillMissed, wordOf).slice(0, MAX_KEPT.missed),
    runs: withReplaysThatFit(allRuns.slice(0, MAX_KEPT.runs)),
  };
}

function wordOf({ word }: ScoredWord): string {
  return word;
}

/** Callers' words may carry more than is saved. */
function plainWord({ word, points }: ScoredWord): ScoredWord {
  return { word, points };
}

function withReplaysThatFit(runs: readonly PastRun[]): PastRun[] {
  let room = MAX_KEPT.replayCharacters;
  return runs.map((run) => {
    if (run.replay.length > room) return { ...run, replay: "" };
    room -= run.replay.length;
    return run;
  });
}
