import { createCore } from "./core.ts";
import { wordsOnGrid } from "./grid.ts";
import { near } from "./near.ts";
import { numbering } from "./numbering.ts";
import { patternSearches } from "./searches.ts";
import { spellingsIn } from "./spellings.ts";
import { suggester } from "./suggest/mod.ts";
import { foldText, textChecker } from "./text.ts";
import type { Parts } from "./tiers.ts";
import type { Dictionary, Usage, Walker } from "./types.ts";
import { createWalker } from "./walker.ts";
import { writeFile } from "./write_file.ts";

/** The core of a dictionary, with every search added. */
export function createDictionary(parts: Parts<Dictionary>, usage: Usage = {}): Dictionary {
  const { module, instance, graph } = parts;
  const core = createCore(parts);
  const numbers = numbering(parts);
  let hasEach: Dictionary["hasEach"] | undefined;
  let walker: Walker | undefined;
  let suggest: Dictionary["suggest"] | undefined;

  function cleanSuggester(): Dictionary["suggest"] {
    const clean = parts.tier("clean");
    return clean.size < core.size
      ? clean.suggest
      : suggester(instance, parts.tier("accepted"), usage);
  }

  function spellings(word: string): string[] {
    if (!core.has(word)) return [];
    const written = usage.openSpellings?.();
    return written ? spellingsIn(written, core.fold, core.fold(word)) : [core.fold(word)];
  }

  return {
    ...core,
    ...numbers,
    ...patternSearches(instance, core),
    fold: (text) => foldText(graph.alphabet, text),
    hasEach: (text) => (hasEach ??= textChecker(module, instance, core.has))(text),
    near: (word, edits = 1, options) => near(parts, numbers.tierOf, word, edits, options),
    suggest: (text, options) => (suggest ??= cleanSuggester())(text, options),
    spellings,
    wordsOnGrid: (rows, options) => wordsOnGrid(instance, rows, options),
    walker: () => walker ??= createWalker(graph),
    toBytes: () => writeFile(module, parts),
  };
}
