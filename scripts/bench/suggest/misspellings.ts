/** Misspellings to measure `suggest` on, and to fit it to. */
import { createRandom, nextUint32 } from "../../../game/rules/random.ts";
import type { Dictionary } from "../../../wasm/types.ts";
import { withFile } from "../../files.ts";

export interface Misspelling {
  readonly meant: string;
  readonly typed: string;
}

/**
 * Reads a file in which a line with `$` is a word, and the lines under it are its misspellings. A
 * pair counts if it is in a to z, its word is in the clean tier, and its misspelling is no word.
 */
export function readMisspellings(path: string, english: Dictionary): Misspelling[] {
  const clean = english.tier("clean");
  const pairs = withFile("read", path, Deno.readTextFileSync).split(/^\$/m).slice(1)
    .flatMap((entry) => {
      // A misspelling may have a count after it.
      const [meant = "", ...lines] = entry.split("\n").map((line) =>
        line.replace(/\s+\d*\s*$/, "")
      );
      return lines.map((typed) => ({ meant, typed }));
    })
    .filter(({ meant, typed }) =>
      /^[a-z]+ [a-z]+$/.test(`${meant} ${typed}`) && clean.has(meant) && !english.has(typed)
    );
  if (pairs.length > 0) return pairs;
  throw new Error(
    `${path} has no misspellings. Put $word on a line, and each of its own under it.`,
  );
}

/** Whether the fit leaves a word's misspellings out. It is so for half of all words, by their hash. */
export function isHeldOut({ meant }: Misspelling): boolean {
  let hash = 0x811c9dc5;
  for (const letter of meant) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash & 1 << 16) !== 0;
}

/** Non-words that are one slip of the fingers from a familiar word, the same each time. */
export function madeUpTypos(words: Dictionary, count: number, seed: number): Misspelling[] {
  const random = createRandom(seed);
  const below = (bound: number) => nextUint32(random) % bound;
  const pick = <T>(items: readonly T[]) => items[below(items.length)];
  const familiar = words.tier("familiar").words().filter(({ length }) => length > 3);
  const typos: Misspelling[] = [];
  while (typos.length < count) {
    const meant = pick(familiar) ?? "";
    const at = below(meant.length);
    const [start, here, next] = [meant.slice(0, at), meant.charAt(at), meant.charAt(at + 1)];
    const other = pick([...meant, ...words.alphabet]);
    const middle = pick([next, next, next + here, other + here + next, other + next]);
    const typed = start + middle + meant.slice(at + 2);
    if (!words.has(typed)) typos.push({ meant, typed });
  }
  return typos;
}
