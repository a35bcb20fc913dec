import * as v from "valibot";
import { oneOrNone, type SaveFormat } from "../save.ts";
import { SAVED_ORIGIN } from "./origin.ts";

const SCHEMA = v.object({ replay: v.string(), origin: SAVED_ORIGIN });

type UnfinishedRun = v.InferOutput<typeof SCHEMA>;

/** An old save of the run in progress, which is only read: the page turns it into a record. */
export const UNFINISHED_RUN: SaveFormat<UnfinishedRun | null> = oneOrNone("game", SCHEMA);
