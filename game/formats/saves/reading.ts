import * as v from "valibot";
import type { SaveFormat } from "../save.ts";

const SCHEMA = v.object({
  /** The name of the voice that the player picked, by the language of the words. */
  voices: v.optional(v.record(v.string(), v.string()), {}),
  /** Whether a list's screens are dark text on a still, cream page. */
  cream: v.optional(v.boolean(), false),
  /** Whether Learn and Practise give every word its tiles. */
  tiles: v.optional(v.boolean(), false),
});

export type Reading = v.InferOutput<typeof SCHEMA>;

/** How this device says and shows a list's words. */
export const READING: SaveFormat<Reading> = { name: "reading", schema: v.optional(SCHEMA, {}) };
