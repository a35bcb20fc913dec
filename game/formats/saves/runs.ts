import * as v from "valibot";
import { DIFFICULTIES } from "../../rules/settings.ts";
import { makeReplay, parseReplay } from "../replay.ts";
import { listOf, oneOrNone, type SaveFormat } from "../save.ts";
import { SAVED_ORIGIN } from "./origin.ts";

/** In order. A run only moves on, but for a refused name, which takes it back to `ended`. */
const STAGES = ["playing", "ended", "named", "sent"] as const;

const PLACE = v.optional(v.nullable(v.number()));

const RECORD = v.object({
  id: v.string(),
  origin: SAVED_ORIGIN,
  stage: v.picklist(STAGES),
  /** Names the screen, in whichever tab, that alone may play the run. Empty once it has closed. */
  holder: v.string(),
  /** When it was last played, in milliseconds since 1970. */
  at: v.number(),
  name: v.string(),
  /** The difficulty in the options as the run began, which shows whether it was changed since. */
  preferredDifficulty: v.picklist(DIFFICULTIES),
  /** The same, for the language of the words. */
  preferredLanguage: v.optional(v.string()),

  replay: v.string(),
  // What follows from the replay, kept so that no list of runs has to play them again.
  game: v.string(),
  /** Runs of one kind can be compared: a difficulty and any variants, such as `easy, calm`. */
  kind: v.string(),
  /** Whether two people played it, so that it is nobody's to put on a board. */
  isShared: v.boolean(),
  moves: v.number(),
  score: v.number(),
  bestWord: v.string(),
  /** From 0 to 3 for each level or hand. */
  marks: v.array(v.number()),
  /** Whether it was played to its end, in a way that the shared boards take. */
  rankable: v.boolean(),

  /** The server's answer: the entry and its places, or why there is none. */
  entry: v.optional(
    v.object({ id: v.string(), places: v.object({ all: PLACE, week: PLACE, daily: PLACE }) }),
  ),
  refusal: v.optional(v.object({ code: v.string(), message: v.string() })),
});

export type RunRecord = v.InferOutput<typeof RECORD>;

/**
 * Past the waiting runs or the characters, the player is asked to end one before starting another.
 * Past the others, or the characters, the oldest ended run is dropped.
 */
export const MAX_RECORDS = {
  waiting: 20,
  unnamed: 50,
  settled: 20,
  characters: 400_000,
  /** In an export each run has its own copy of its list. */
  exportedCharacters: 1_500_000,
};

const SAVED = v.object({
  ...RECORD.entries,
  /** Which `SHARED_TEXT` was cut out of the replay, and from where. */
  cut: v.optional(v.object({ id: v.string(), at: v.number() })),
});

export type SavedRun = v.InferOutput<typeof SAVED>;

/** One run that is in play, waits to be sent, or has lately ended. Its id follows the name. */
export const SAVED_RUN: SaveFormat<SavedRun | null> = oneOrNone("run", SAVED);

/** A part of a replay that no move changes. Its id follows the name. */
export const SHARED_TEXT: SaveFormat<string | null> = oneOrNone("run-list", v.string());

/** In characters: more than a replay has before its settings, and after them if it has no moves. */
const [BEFORE_SETTINGS, AFTER_SETTINGS] = [64, 8];

/** Shorter settings are not worth a save of their own. */
const SHORTEST_SHARED = 500;

/** The stretch of `replay` that holds its list, or nothing if that is short or cannot be read. */
export function listPartOf(replay: string): string {
  if (replay.length < SHORTEST_SHARED) return "";
  try {
    const part = makeReplay({ ...parseReplay(replay), moves: [], ticks: 0 })
      .slice(BEFORE_SETTINGS, -AFTER_SETTINGS);
    return part.length >= SHORTEST_SHARED && replay.includes(part) ? part : "";
  } catch {
    return "";
  }
}

/** All of a device's runs, the last played first: as exported, and in an old save. */
export const RUNS: SaveFormat<RunRecord[]> = listOf("runs", RECORD);

/** The runs of two devices. Of two copies of one run, the one that has come further stays. */
export function mergeRuns(here: readonly RunRecord[], there: readonly RunRecord[]): RunRecord[] {
  const merged = new Map(here.map((record) => [record.id, record]));
  for (const record of there) {
    const twin = merged.get(record.id);
    const lead = !twin ||
      (STAGES.indexOf(record.stage) - STAGES.indexOf(twin.stage) || record.moves - twin.moves) > 0;
    if (lead) merged.set(record.id, { ...record, holder: "" });
  }
  return [...merged.values()].sort((a, b) => b.at - a.at);
}
