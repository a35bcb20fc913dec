/** Ready-made spelling lists. Each language has one file of them, in teaching order. */
import * as v from "valibot";

const readyListSchema = v.object({
  id: v.string(),
  /** This and the name are in the list's language. The lists of a group are adjacent. */
  group: v.string(),
  name: v.string(),
  /** As they are written: école, Straße. */
  words: v.array(v.string()),
});

export type ReadyList = v.InferOutput<typeof readyListSchema>;

export function readyListsName(language: string): string {
  return `${language}.json`;
}

/** Throws if `text` is something else, such as an error page. */
export function parseReadyLists(text: string): ReadyList[] {
  return v.parse(v.array(readyListSchema), JSON.parse(text));
}
