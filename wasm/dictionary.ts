import { asText, WasmCursor } from "./cursor.ts";
import { type Contents, writeFile } from "./file.ts";
import { install } from "./graph.ts";
import { MOST_LETTERS, POSITIONS } from "./limits.ts";
import { INNER_TIERS, KEEP_ALL, markedGraph } from "./tiers.ts";
import { type Dictionary, type Tier, TIERS } from "./types.ts";

const LETTER_COUNT = 26;
const ONE_EACH: readonly number[] = Array(LETTER_COUNT).fill(1);
const ALL_BLANKS = "?".repeat(MOST_LETTERS);

/**
 * A dictionary in a Wasm instance of its own. It is made of closures, not a class, because the JIT
 * then knows which Wasm function each one calls, and saves a sixth of a lookup.
 */
export function createDictionary(module: WebAssembly.Module, contents: Contents): Dictionary {
  const { marks } = contents;
  const [instance, graph] = install(module, contents.graph);
  const wasm = instance.exports;
  const { has, hasPrefix, longestLength, sampleLetter } = wasm;
  const size = graph.words;
  /** The widest tier that has fewer words than this, once it has been asked for. */
  let inner: Dictionary | undefined;

  function wordsFrom(letters: string): string[] {
    wasm.listFrom(asText(letters));
    return instance.takeFound();
  }

  function bestFrom(letters: string, values: readonly number[]): string | undefined {
    if (values.length !== LETTER_COUNT || !values.every(Number.isFinite)) {
      throw new RangeError(`Expected ${LETTER_COUNT} finite values, one for each of a to z.`);
    }
    values.forEach((value, index) => wasm.setValue(index + 1, value));
    wasm.bestFrom(asText(letters));
    return instance.takeFound()[0];
  }

  function tier(name: Tier): Dictionary {
    if (!TIERS.includes(name)) {
      throw new RangeError(`There is no tier "${name}". The tiers are ${TIERS.join(", ")}.`);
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

  const dictionary: Dictionary = {
    size,
    has: (word) => has(asText(word)) !== 0,
    hasPrefix: (text) => hasPrefix(asText(text)) !== 0 && size > 0,
    cursor: () => new WasmCursor(wasm, wasm.firstEdge()),
    words: () => wordsFrom(ALL_BLANKS),
    wordsFrom,
    countFrom: (letters) => wasm.countFrom(asText(letters)),
    longestLength: (letters, enough = MOST_LETTERS) =>
      longestLength(asText(letters), Math.max(0, Math.min(enough, MOST_LETTERS))),
    longestFrom: (letters) => bestFrom(letters, ONE_EACH),
    bestFrom,
    sampleLetter: (position, random) =>
      String.fromCharCode(sampleLetter(asPosition(position), random)),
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

function asPosition(position: number): number {
  if (Number.isInteger(position) && position >= 0 && position < POSITIONS) return position;
  throw new RangeError(`Expected a position from 0 to ${POSITIONS - 1}, but got ${position}.`);
}
