import * as v from "valibot";
import type { SaveFormat } from "../save.ts";
import { SAVED_ORIGIN } from "./origin.ts";

const SCHEMA = v.object({ replay: v.string(), origin: SAVED_ORIGIN });

export type UnfinishedRun = v.InferOutput<typeof SCHEMA>;

/** Where release 1 kept its run in progress. The page moves what it finds here into `RUNS`. */
export const UNFINISHED_RUN: SaveFormat<UnfinishedRun | null> = {
  name: "game",
  schema: v.optional(v.nullable(SCHEMA), null),
};
