import * as v from "valibot";
import { DIFFICULTIES } from "../../rules/settings.ts";
import type { SaveFormat } from "../save.ts";

/** Where a run's seed came from, and whatever its source needs to remember with it. */
export const ORIGIN = v.looseObject({ kind: v.string() });

/** In order. A run only moves on, but for a refused name, which takes it back to `ended`. */
export const STAGES = ["playing", "ended", "named", "sent"] as const;

const PLACE = v.optional(v.nullable(v.number()));

const RECORD = v.object({
  id: v.string(),
  origin: ORIGIN,
  stage: v.picklist(STAGES),
  /** Names the screen, in whichever tab, that alone may play the run. Empty once it has closed. */
  holder: v.string(),
  /** When it was last played, in milliseconds since 1970. */
  at: v.number(),
  name: v.string(),
  /** The difficulty in the options as the run began, which shows whether it was changed since. */
  preferredDifficulty: v.picklist(DIFFICULTIES),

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

export type Origin = v.InferOutput<typeof ORIGIN>;
export type RunRecord = v.InferOutput<typeof RECORD>;

/** Each run that is in play, waits to be sent, or has lately ended; the last played first. */
export const RUNS: SaveFormat<RunRecord[]> = {
  name: "runs",
  schema: v.optional(v.array(RECORD), []),
};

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
