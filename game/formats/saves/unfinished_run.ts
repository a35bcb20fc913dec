import * as v from "valibot";
import type { SaveFormat } from "../save.ts";

/** Where a run's seed came from, and whatever its source needs to remember with it. */
const ORIGIN = v.looseObject({ kind: v.string() });

const SCHEMA = v.object({ replay: v.string(), origin: ORIGIN });

export type Origin = v.InferOutput<typeof ORIGIN>;
export type UnfinishedRun = v.InferOutput<typeof SCHEMA>;

/** The run in progress, kept so that a reload or a crash can resume it. */
export const UNFINISHED_RUN: SaveFormat<UnfinishedRun | null> = {
  name: "game",
  schema: v.optional(v.nullable(SCHEMA), null),
};
