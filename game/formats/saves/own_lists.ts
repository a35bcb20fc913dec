import * as v from "valibot";
import type { SaveFormat } from "../save.ts";

export const LONGEST_LIST_NAME = 60;

const NAMED = { id: v.string(), name: v.string() };

const LIST = v.union([
  /** In the order given. */
  v.object({ ...NAMED, words: v.array(v.string()) }),
  /** A list too long to keep as text: its compiled dictionary file, in base64. */
  v.object({ ...NAMED, size: v.number(), compiled: v.string() }),
]);

export type OwnList = v.InferOutput<typeof LIST>;

export const OWN_LISTS: SaveFormat<OwnList[]> = {
  name: "lists",
  schema: v.optional(v.array(LIST), []),
};

export function listSize(list: OwnList): number {
  return "words" in list ? list.words.length : list.size;
}
