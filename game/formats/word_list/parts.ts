/** Several lists in one: a heading, a column or a label for each week or group. */
import type { Entry } from "../../rules/spelling_list.ts";

/** Where in a list an entry stands. */
export interface Place {
  /** The last heading above it that is like `Week 2`, and the last of any kind. */
  readonly numbered: string;
  readonly heading: string;
  /** Its column's heading or its row's label. */
  readonly group: string;
}

export interface Part {
  /** Empty for the words above the first heading. */
  readonly name: string;
  readonly entries: readonly Entry[];
}

/** More than a year's weeks for three groups are the categories of one list. */
const MAX_PARTS = 160;

/** The lists that `placed` could be cut into: none, or two or more. Each has a key once. */
export function partsOf(placed: readonly (readonly [Place, key: string, Entry])[]): Part[] {
  const varies = (field: keyof Place) =>
    placed.some(([place]) => place[field] !== placed[0]?.[0][field]);
  // `Challenge words` under `Week 2` belong to that week.
  const fields = [varies("numbered") ? "numbered" : "heading", "group"] as const;
  const naming = fields.filter(varies);
  const parts = new Map<string, Map<string, Entry>>();
  for (const [place, key, entry] of placed) {
    const name = naming.map((field) => place[field]).filter(Boolean).join(", ");
    const entries = parts.get(name) ?? new Map<string, Entry>();
    parts.set(name, entries.set(key, entry));
  }
  if (parts.size < 2 || parts.size > MAX_PARTS) return [];
  return [...parts].map(([name, entries]) => ({ name, entries: [...entries.values()] }));
}
