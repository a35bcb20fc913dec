import { createAlphabet } from "../../../wasm/alphabet.ts";
import { compileGraph } from "../../../wasm/compile.ts";
import { engineOf } from "../../../wasm/engine.ts";
import type { Contestant, WordSet } from "./contestant.ts";
import { readInJavaScript } from "./control.ts";
import { cspell, kamilmielnik, set, sortedArray } from "./peers.ts";

export const OURS = "Letter Rain";

export interface Entry {
  readonly contestant: Omit<Contestant, "build"> & Partial<Contestant>;
  readonly file: Uint8Array;
}

/** Every contestant, loaded with the same words. */
export interface Field {
  readonly module: WebAssembly.Module;
  /** Sorted, in lower case, without repeats. */
  readonly words: string[];
  readonly entries: Readonly<Record<string, Entry>>;
  /** The entries as opened from their files, and the control. */
  readonly sets: Readonly<Record<string, WordSet>>;
}

/** `record` with `change` applied to each value, less those for which it gives `undefined`. */
export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From) => To | undefined,
): Record<string, To> {
  return Object.fromEntries(
    Object.entries(record).flatMap(([name, value]) => {
      const changed = change(value);
      return changed === undefined ? [] : [[name, changed]];
    }),
  );
}

export function gatherField(module: WebAssembly.Module, words: string[]): Field {
  const engine = engineOf(module);
  const ours: Contestant = {
    build: engine.compile,
    save: (list) => engine.compile(list).toBytes(),
    open: engine.open,
  };
  // A game asks several dictionaries, which keeps the JIT from specialising on one. So do we.
  for (const word of words.slice(0, 5)) {
    const other = engine.compile([word]);
    for (let i = 0; i < 100; i++) other.has(word), other.hasPrefix(word), other.wordsFrom(word);
  }

  const entries = mapValues<Entry["contestant"], Entry>(
    { [OURS]: ours, Set: set, "Sorted array": sortedArray, cspell, kamilmielnik },
    (contestant) => ({ contestant, file: contestant.save(words) }),
  );
  const sets = {
    ...mapValues(entries, ({ contestant, file }) => contestant.open(file)),
    "JS control": readInJavaScript(compileGraph(module, words, createAlphabet())),
  };
  return { module, words, entries, sets };
}
