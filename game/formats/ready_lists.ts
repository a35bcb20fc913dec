/** Ready-made spelling lists. Each language has one file of them, in teaching order. */
import * as v from "valibot";

/** The English lists in American spelling, which have a file of their own. The others are British. */
export const AMERICAN = "en-US";

/** Where schools teach American spelling. */
const AMERICAN_REGIONS = ["US", "AS", "GU", "MP", "PR", "VI", "FM", "LR", "MH", "PH", "PW"];

const readyListSchema = v.object({
  /** This and the name are in the list's language. The lists of a group are adjacent. */
  group: v.string(),
  name: v.string(),
  entries: v.array(v.object({ text: v.string(), clue: v.string(), sentence: v.string() })),
});

export type ReadyList = v.InferOutput<typeof readyListSchema>;

/** Whether someone with these languages, best first, would expect American spelling. */
export function spellsAmerican(tags: readonly string[]): boolean {
  const regionOf = (tag: string) => /-([A-Z]{2})\b/.exec(tag.toUpperCase())?.[1];
  const english = tags.filter((tag) => /^en\b/i.test(tag));
  const region = [...english, ...tags].map(regionOf).find(Boolean);
  return region === undefined || AMERICAN_REGIONS.includes(region);
}

/** `tag` is a language's code, or `AMERICAN`. */
export function readyListsName(tag: string): string {
  return `${tag}.json`;
}

/** Throws if `text` is something else, such as an error page. */
export function parseReadyLists(text: string): ReadyList[] {
  return v.parse(v.array(readyListSchema), JSON.parse(text));
}
