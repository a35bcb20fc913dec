import * as v from "valibot";
import { DEFAULT_LANGUAGE } from "../../rules/language.ts";
import type { ScoredWord } from "../../rules/rules.ts";
import { distinct } from "../distinct.ts";
import { listOf, type SaveFormat } from "../save.ts";

const WORD = v.object({
  word: v.string(),
  points: v.number(),
  /** Defaults to English. */
  language: v.optional(v.string()),
});

/** Version 2 writes a word so, in less than half the room. */
const PACKED_WORD = v.pipe(
  v.strictTuple([v.string(), v.number(), v.optional(v.string())]),
  v.transform(([word, points, language]) => plainWord({ word, points, language })),
);

const WORDS = v.optional(v.array(v.union([PACKED_WORD, WORD])), []);

const RUN = v.object({
  id: v.string(),
  game: v.string(),
  difficulty: v.string(),
  /** As in a run's record. In an old save only the replay can tell it. */
  kind: v.optional(v.string()),
  score: v.number(),
  /** The expert model's score on the same letters, once it has been worked out. */
  par: v.optional(v.number()),
  /** Milliseconds since 1970. */
  at: v.number(),
  /** Empty once it has made room for newer ones. */
  replay: v.string(),
});

const SCHEMA = v.object({
  /** Each word once, with the most that it has scored; best first. */
  found: WORDS,
  /** Words to practise, in an old save. The page moves them into `PRACTICE`. */
  missed: WORDS,
  /** Newest first. */
  runs: v.optional(v.array(RUN), []),
});

export type BookWord = v.InferOutput<typeof WORD>;
export type PastRun = v.InferOutput<typeof RUN>;
export type WordBook = v.InferOutput<typeof SCHEMA>;

export const WORD_BOOK: SaveFormat<WordBook> = {
  name: "words",
  schema: v.optional(SCHEMA, {}),
  migrations: [(book) => book],
  pack: (book) => ({ ...book, found: book.found.map(packWord) }),
};

const NOTE = v.object({
  words: v.array(WORD),
  isMissed: v.boolean(),
  /** The player's date. */
  date: v.string(),
});

export type WordNote = v.InferOutput<typeof NOTE>;

/** Words scored or missed in play, in order, that the book and practice have yet to take in. */
export const NEW_WORDS: SaveFormat<WordNote[]> = listOf("new-words", NOTE);

export const MAX_KEPT = {
  found: 20_000,
  missed: 200,
  runs: 2000,
  replayCharacters: 200_000,
  newWords: 300,
};

/** `book` with all that is in `additions`. Adding the same again changes nothing. */
export function withAdditions(book: WordBook, additions: Partial<WordBook>): WordBook {
  const { runs = [] } = additions;
  const found = additions.found?.map(plainWord) ?? [];
  const missed = additions.missed?.map(plainWord) ?? [];
  const allFound = distinct([...book.found, ...found].sort((a, b) => b.points - a.points), wordOf);
  const known = new Set(allFound.map(wordOf));
  const stillMissed = [...missed, ...book.missed].filter((entry) => !known.has(wordOf(entry)));
  const allRuns = distinct([...book.runs, ...runs], ({ id }) => id).sort((a, b) => b.at - a.at);
  return {
    found: allFound.slice(0, MAX_KEPT.found),
    missed: distinct(stillMissed, wordOf).slice(0, MAX_KEPT.missed),
    runs: withReplaysThatFit(allRuns.slice(0, MAX_KEPT.runs)),
  };
}

export function inLanguage(words: readonly ScoredWord[], language: string): BookWord[] {
  return words.map((word) => plainWord({ ...word, language }));
}

export function languageOfWord({ language = DEFAULT_LANGUAGE }: BookWord): string {
  return language;
}

function wordOf(entry: BookWord): string {
  return `${languageOfWord(entry)} ${entry.word}`;
}

/** Callers' words may carry more than is saved. */
function plainWord({ word, points, language = DEFAULT_LANGUAGE }: BookWord): BookWord {
  return language === DEFAULT_LANGUAGE ? { word, points } : { word, points, language };
}

/** A word with a field from a later release is written whole. */
function packWord(entry: BookWord): unknown {
  const { word, points, language, ...unknown } = entry;
  if (Object.keys(unknown).length > 0) return entry;
  return language ? [word, points, language] : [word, points];
}

function withReplaysThatFit(runs: readonly PastRun[]): PastRun[] {
  let room = MAX_KEPT.replayCharacters;
  return runs.map((run) => {
    if (run.replay.length > room) return { ...run, replay: "" };
    room -= run.replay.length;
    return run;
  });
}
