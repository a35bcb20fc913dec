// Anagrams, patterns, and racks with a pattern.

import { asLimit, asMaxLength, asMinLength, asText } from "./arguments.ts";
import type { Instance } from "./instance.ts";
import { MAX_LENGTH } from "./limits.ts";
import { hasCounts, patternSetter, plainLetters, prefixIn } from "./pattern.ts";
import { fillRack } from "./racks.ts";
import type { CoreDictionary, Dictionary, PatternOptions, RackOptions } from "./types.ts";

type Searches = Pick<Dictionary, "anagrams" | "matching" | "countMatching" | "wordsFrom" | "plays">;

export function patternSearches(
  instance: Instance,
  core: Pick<CoreDictionary, "completions" | "wordsFrom">,
): Searches {
  const { alphabet, exports: wasm } = instance;
  const { countMatching, listAnagrams, listMatching } = wasm;
  const setPattern = patternSetter(instance);
  const lettersIn = (text: string): string[] => [...alphabet.fold(text)].filter(alphabet.numberOf);

  function matching(pattern: string, options?: PatternOptions): string[] {
    const prefix = hasCounts(options) ? undefined : prefixIn(pattern);
    if (prefix !== undefined) return core.completions(prefix, options);
    const limit = asLimit(options);
    if (setPattern(pattern, options)) listMatching(limit);
    return instance.takeFound();
  }

  /** The rack, and the letters that the pattern puts on the board. */
  function tilesOf(letters: string, pattern = ""): string {
    return `${asText(letters)} ${plainLetters(pattern, alphabet)}`;
  }

  function wordsFrom(letters: string, options?: RackOptions): string[] {
    if (options?.pattern === undefined) return core.wordsFrom(letters, options);
    const bounds = [asMinLength(options), asMaxLength(options), asLimit(options)] as const;
    fillRack(instance, tilesOf(letters, options.pattern));
    if (setPattern(options.pattern)) wasm.listMatchingFrom(...bounds);
    return instance.takeFound();
  }

  return {
    matching,
    countMatching: (pattern, options) => setPattern(pattern, options) ? countMatching() : 0,
    anagrams(letters, options) {
      const limit = asLimit(options);
      const length = fillRack(instance, letters);
      if (length > MAX_LENGTH) return [];
      if (listAnagrams(length, limit)) return instance.takeFound();
      return matching("?".repeat(length), { including: lettersIn(letters).join(""), limit });
    },
    wordsFrom,
    plays(letters, options) {
      const words = wordsFrom(letters, options);
      const counts = new Map<string, number>();
      for (const tile of lettersIn(tilesOf(letters, options?.pattern))) {
        counts.set(tile, (counts.get(tile) ?? 0) + 1);
      }
      return words.map((word) => ({ word, blanks: lettersBeyond(word, counts) }));
    },
  };
}

/** The letters of `word` for which `counts` has no tile left. */
function lettersBeyond(word: string, counts: ReadonlyMap<string, number>): string {
  const letters = [...word];
  let beyond = "";
  letters.forEach((letter, index) => {
    let uses = 0;
    for (let at = 0; at <= index; at++) if (letters[at] === letter) uses++;
    if (uses > (counts.get(letter) ?? 0)) beyond += letter;
  });
  return beyond;
}
