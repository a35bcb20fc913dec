import { asPosition, asRandom, asText } from "./arguments.ts";
import { ENDS_WORD, followFolded, NEEDS_FOLDING, WasmCursor } from "./cursor.ts";
import { type Contents, writeFile } from "./file.ts";
import { install } from "./graph.ts";
import { wordsOnGrid } from "./grid.ts";
import { MAX_LENGTH } from "./limits.ts";
import { near } from "./near.ts";
import { matching } from "./pattern.ts";
import { rackSearches } from "./racks.ts";
import { textChecker } from "./text.ts";
import { INNER_TIERS, KEEP_ALL, markedGraph } from "./tiers.ts";
import { ALL_TIERS, type Dictionary, type Tier } from "./types.ts";

const ALL_BLANKS = "?".repeat(MAX_LENGTH);

/**
 * A dictionary in a Wasm instance of its own. It is made of closures, not a class, because the JIT
 * then knows which Wasm function each one calls, and saves a sixth of a lookup.
 */
export function createDictionary(module: WebAssembly.Module, contents: Contents): Dictionary {
  const { marks } = contents;
  const [instance, graph] = install(module, contents.graph);
  const wasm = instance.exports;
  const { find, findAscii, sampleLetter } = wasm;
  const { alphabet } = graph;
  const racks = rackSearches(instance);
  const size = graph.words;
  /** The widest tier that has fewer words than this, once it has been asked for. */
  let inner: Dictionary | undefined;
  let hasEach: Dictionary["hasEach"] | undefined;

  function edgeOfAny(text: string): number {
    const edge = find(asText(text));
    return edge === NEEDS_FOLDING ? followFolded(instance, wasm.firstEdge(), text) : edge;
  }

  const edgeOf = alphabet.isAscii ? (text: string) => findAscii(asText(text)) : edgeOfAny;

  function tier(name: Tier): Dictionary {
    if (!ALL_TIERS.includes(name)) {
      throw new RangeError(`There is no tier "${name}". The tiers are ${ALL_TIERS.join(", ")}.`);
    }
    const step = marks.findIndex(({ length }) => length > 0);
    const stepMarks = marks[step];
    if (name === "accepted" || !stepMarks || step > INNER_TIERS.indexOf(name)) return dictionary;
    inner ??= createDictionary(module, {
      graph: markedGraph(module, graph, stepMarks),
      marks: marks.with(step, KEEP_ALL),
    });
    return inner.tier(name);
  }

  function byTier(words: string[]): string[] {
    if (words.length < 2 || marks.every(({ length }) => length === 0)) return words;
    const tiers = ALL_TIERS.map(tier);
    const groups = tiers.map((): string[] => []);
    for (const word of words) groups[tiers.findIndex(({ has }) => has(word))]?.push(word);
    return groups.flat();
  }

  const dictionary: Dictionary = {
    size,
    alphabet: alphabet.letters.join(""),
    foldAccents: alphabet.foldAccents,
    fold: (text) => alphabet.fold(asText(text)),
    has: (word) => (edgeOf(word) & ENDS_WORD) !== 0,
    hasPrefix: (text) => edgeOf(text) !== 0 && size > 0,
    cursor: () => new WasmCursor(instance, wasm.firstEdge()),
    words: () => racks.wordsFrom(ALL_BLANKS),
    ...racks,
    hasEach: (text) => (hasEach ??= textChecker(module, instance, dictionary.has))(text),
    matching: (pattern, options) => matching(instance, pattern, options),
    near: (word, edits = 1, options) => near(instance, byTier, word, edits, options),
    wordsOnGrid: (rows, options) => wordsOnGrid(instance, rows, options),
    sampleLetter: (position, random) =>
      alphabet.letters[sampleLetter(asPosition(position), asRandom(random)) - 1] ?? "",
    tier,
    stats: () => ({
      words: size,
      nodes: graph.nodes,
      edges: graph.edges,
      memoryBytes: wasm.memory.buffer.byteLength,
    }),
    toBytes: () => writeFile(module, { graph, marks }),
  };
  return dictionary;
}
