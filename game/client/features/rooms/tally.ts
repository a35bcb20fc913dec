/** A class's results, word by word. */
import type { PupilResult, RoomResults } from "../../../formats/api/rooms.ts";
import type { WordResult } from "../../../rules/report.ts";

export interface WordTally {
  readonly text: string;
  /** How many pupils were asked the word, and how many had it right unaided at the first try. */
  readonly asked: number;
  readonly spelled: number;
  /** Each wrong spelling with how many pupils typed it, commonest first. */
  readonly misspellings: readonly (readonly [typed: string, pupils: number])[];
}

export function countOf(results: readonly WordResult[]): Pick<WordTally, "asked" | "spelled"> {
  return {
    asked: results.filter(({ mark }) => mark !== "not-asked").length,
    spelled: results.filter(({ mark }) => mark === "spelled").length,
  };
}

export function wordResults({ pupils }: RoomResults): WordResult[] {
  return pupils.flatMap(({ run }) => run?.words ?? []);
}

export function tallyWords({ words, pupils }: RoomResults): WordTally[] {
  return words.map((text, index) => {
    const results = pupils.flatMap(({ run }) => run?.words[index] ?? []);
    const counts = new Map<string, number>();
    for (const typed of results.flatMap(({ typed }) => typed)) {
      counts.set(typed, (counts.get(typed) ?? 0) + 1);
    }
    return { text, ...countOf(results), misspellings: [...counts].sort((a, b) => b[1] - a[1]) };
  });
}

/** The words that anyone misspelled, those with the most wrong spellings first. */
export function mostMisspelled(tallies: readonly WordTally[]): WordTally[] {
  const total = ({ misspellings }: WordTally): number =>
    misspellings.reduce((sum, [, pupils]) => sum + pupils, 0);
  return tallies.filter((tally) => total(tally) > 0).sort((a, b) => total(b) - total(a));
}

export function byName(pupils: readonly PupilResult[]): PupilResult[] {
  return pupils.toSorted((a, b) => a.name.localeCompare(b.name));
}
