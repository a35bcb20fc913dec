/** The order and the pace in which a round's words are revealed. */
import type { Reveal } from "../../../../formats/api/parties.ts";
import { distinct } from "../../../../formats/distinct.ts";
import { totalPoints } from "../../../../rules/rules.ts";

/** The last few words are the rarest and best, and each gets this long. */
const FINALE = { words: 6, ms: 1800 };

/** The words before them share this time, however many they are. */
const BUILD_UP = { totalMs: 12_000, longestMs: 1100 };

export interface Step {
  readonly word: string;
  readonly isUnique: boolean;
  /** What the word earned each player who found it, with any doubling. */
  readonly finders: readonly Readonly<{ id: number; name: string; gain: number }>[];
  /** How long it stays in sight. */
  readonly ms: number;
}

/** Shared words come first and unique ones last, each from the cheapest to the best. */
export function stepsOf({ runs }: Reveal): Step[] {
  // Hidden words all read alike, so the word alone does not tell a shared one from a unique one.
  const finds = runs.flatMap(({ id, words }) =>
    words.map((found) => ({ ...found, id, key: `${found.word} ${found.isUnique && id}` }))
  );
  const steps = distinct(finds, ({ key }) => key).map(({ word, isUnique, key }) => {
    const finders = runs.flatMap(({ id, name }) => {
      const own = finds.filter((find) => find.key === key && find.id === id);
      return own.length > 0 ? { id, name, gain: totalPoints(own) * (isUnique ? 2 : 1) } : [];
    });
    return { word, isUnique, finders, worth: Math.max(...finders.map(({ gain }) => gain)) };
  }).sort((a, b) => Number(a.isUnique) - Number(b.isUnique) || a.worth - b.worth);
  const early = steps.length - FINALE.words;
  const earlyMs = Math.min(BUILD_UP.longestMs, BUILD_UP.totalMs / early);
  return steps.map((step, index) => ({ ...step, ms: index < early ? earlyMs : FINALE.ms }));
}

/** What a player has earned from `steps`. */
export function gainOf(steps: readonly Step[], player: number): number {
  return steps.flatMap(({ finders }) => finders)
    .reduce((sum, { id, gain }) => id === player ? sum + gain : sum, 0);
}
