// What `compile` tells of a list, on standard error.

import {
  type LeftOut,
  type Reason,
  REASONS,
  type Table,
  type WordList,
} from "../../game/formats/word_list/mod.ts";
import { note } from "./command.ts";

/** How many entries are shown for each reason. The rest are counted. */
const SHOWN = 25;

/** Line breaks in a list are shown, not sent to the terminal. */
const quoted = (text: string): string => JSON.stringify(text);

export function counted(count: number, one: string, many: string): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** The first `max` entries for each reason, and how many each reason has in all. */
export function summarise(
  leftOut: readonly LeftOut[],
  max: number,
): { first: LeftOut[]; counts: Map<Reason, number> } {
  const counts = new Map<Reason, number>();
  const first = leftOut.filter(({ reason }) => {
    const before = counts.get(reason) ?? 0;
    counts.set(reason, before + 1);
    return before < max;
  });
  return { first, counts };
}

function describeColumns({ columns, chosen, ambiguous }: Table): string[] {
  const lines = columns.flatMap(({ heading, examples }, index) => {
    if (index >= SHOWN && !chosen.includes(index)) return [];
    const fate = chosen.includes(index) ? "Read" : "Did not read";
    const name = heading ? `, ${quoted(heading)}` : "";
    return `${fate} column ${index + 1}${name}: ${examples.map(quoted).join(", ") || "empty"}`;
  });
  const hidden = columns.length - lines.length;
  if (hidden > 0) lines.push(`Did not read ${counted(hidden, "more column", "more columns")}.`);
  const guess = "The choice of column is a guess. `words compile` takes --column N to settle it.";
  return ambiguous ? [...lines, guess] : lines;
}

export function reportList({ words, leftOut, table }: WordList, hasAlphabet: boolean): void {
  const { first, counts } = summarise(leftOut, SHOWN);
  const why = (reason: Reason): string =>
    hasAlphabet && reason === "other-script"
      ? "has a letter that the alphabet lacks"
      : REASONS[reason];
  note([
    ...first.map(({ line, text, reason }) =>
      `Left out, line ${line}: ${quoted(text)} ${why(reason)}`
    ),
    ...[...counts].filter(([, count]) => count > SHOWN).map(([reason, count]) =>
      `Left out ${(count - SHOWN).toLocaleString("en")} more, each of which ${why(reason)}.`
    ),
    ...table ? describeColumns(table) : [],
    ...!hasAlphabet && counts.has("other-script")
      ? ["For other letters, add --alphabet auto."]
      : [],
    `Took ${counted(words.length, "word", "words")} and left out ` +
    `${counted(leftOut.length, "entry", "entries")}.`,
  ].join("\n"));
}
