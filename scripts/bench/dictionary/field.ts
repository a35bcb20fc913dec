import { A_TO_Z, createAlphabet } from "../../../wasm/alphabet.ts";
import { compileGraph } from "../../../wasm/compile.ts";
import { engineOf } from "../../../wasm/engine.ts";
import {
  type Contestant,
  hasShortLetters,
  isAscii,
  type List,
  type WordSet,
} from "./contestant.ts";
import { readInJavaScript } from "./control.ts";
import { cspell, kamilmielnik, set, sortedArray } from "./peers.ts";

export const OURS = "Letter Rain";

export interface Entry {
  readonly contestant: Omit<Contestant, "build"> & Partial<Contestant>;
  readonly file: Uint8Array;
}

/** Every contestant, loaded with the same words. */
export interface Field extends List {
  readonly module: WebAssembly.Module;
  readonly entries: Readonly<Record<string, Entry>>;
  /** The entries as opened from their files, and the control. */
  readonly sets: Readonly<Record<string, WordSet>>;
  /** Who is left out of what, and why. */
  readonly notes: readonly string[];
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

export function gatherField(module: WebAssembly.Module, list: List): Field {
  const { words, alphabet, foldAccents } = list;
  const engine = engineOf(module);
  const build = (some: string[]) => engine.compile(some, { alphabet, foldAccents });
  const ours: Contestant = { build, save: (some) => build(some).toBytes(), open: engine.open };
  // A game asks several dictionaries, which keeps the JIT from specialising on one. So do we.
  for (const word of words.slice(0, 5)) {
    const other = build([word]);
    for (let i = 0; i < 100; i++) other.has(word), other.hasPrefix(word), other.wordsFrom(word);
  }

  const notes: string[] = [];
  const contestants: Record<string, Entry["contestant"]> = {
    [OURS]: ours,
    Set: set,
    "Sorted array": sortedArray,
    cspell,
  };
  if (hasShortLetters(list) && !/[(),]/.test(alphabet)) contestants.kamilmielnik = kamilmielnik;
  else notes.push("kamilmielnik is missing: its file cannot hold some letter of this alphabet.");
  const entries = mapValues(
    contestants,
    (contestant) => ({ contestant, file: contestant.save(words) }),
  );
  const sets = mapValues(entries, ({ contestant, file }) => contestant.open(file));

  if (alphabet === A_TO_Z) {
    sets["JS control"] = readInJavaScript(compileGraph(module, words, createAlphabet()));
  } else notes.push("JS control is missing: it reads only a to z.");
  if (!isAscii(list)) {
    const unable = hasShortLetters(list) ? ["cspell"] : ["cspell", "Sorted array"];
    for (const name of unable) delete sets[name]?.wordsFrom;
    notes.push(
      `wordsFrom lacks ${unable.join(" and ")}: our walk of it cannot read this alphabet.`,
    );
  }
  return { ...list, module, entries, sets, notes };
}
