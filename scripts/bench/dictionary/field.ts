// A list of words, and every contestant loaded with it.

import { A_TO_Z, createAlphabet } from "../../../wasm/alphabet.ts";
import { compileGraph } from "../../../wasm/compile.ts";
import { engineOf } from "../../../wasm/engine.ts";
import { compileModule } from "../../../wasm/instance.ts";
import type { AlphabetOptions, Dictionary, Engine } from "../../../wasm/types.ts";
import { type Case, type Note, once } from "../suite.ts";
import { type Ask, type Entrants, mapEntrants, OURS } from "./contest.ts";
import { cspell, kamilmielnik, type Peer, readInJavaScript, set, type WordSet } from "./peers.ts";

/** The words that are measured. */
export interface List extends Required<AlphabetOptions> {
  /** Folded and without repeats. They and the alphabet are in the order that `sort` gives. */
  readonly words: string[];
  /** The words of the user's file of queries, folded. */
  readonly queries?: string[];
  /** A text in the list's language, if there is one. */
  readonly prose?: string;
}

/** A list, and our engine with the list in it. */
export interface Field extends List {
  readonly wasm: Uint8Array;
  readonly module: WebAssembly.Module;
  readonly engine: Engine;
  readonly file: Uint8Array;
  readonly dictionary: Dictionary;
}

export async function createField(wasm: Uint8Array, list: List): Promise<Field> {
  const module = await compileModule(wasm);
  const engine = engineOf(module);
  const file = engine.compile(list.words, list).toBytes();
  return { ...list, wasm, module, engine, file, dictionary: engine.open(file) };
}

export const isAscii = ({ alphabet }: List): boolean => /^[!-~]+$/.test(alphabet);

/** Whether each letter is one UTF-16 unit. */
const hasShortLetters = ({ alphabet }: List): boolean => [...alphabet].length === alphabet.length;

/** `run`, unless the alphabet has letters that the searches written for the peers cannot read. */
export function withShortLetters(run: Case<Field>["run"]): Case<Field>["run"] {
  return (field, note) => {
    if (hasShortLetters(field)) return run(field, note);
    note(
      "Searches are left out: the peers take a UTF-16 unit for a letter, and some here are two.",
    );
    return {};
  };
}

/** A contestant, with its file of the list. */
export type Entry = Omit<Peer, "save"> & { readonly file: Uint8Array };

export const entriesOf = once((field: Field): Entrants<Entry> => {
  const { engine, words, file } = field;
  const build = (some: string[]) => engine.compile(some, field);
  // A game asks several dictionaries, which keeps the JIT from specialising on one. So do we.
  for (const word of words.slice(0, 5)) {
    const other = build([word]);
    for (let i = 0; i < 100; i++) other.has(word), other.hasPrefix(word), other.wordsFrom(word);
  }
  const enter = (peer: Peer): Entry => ({ ...peer, file: peer.save(words) });
  return {
    [OURS]: { build, open: engine.open, file },
    Set: enter(set),
    cspell: enter(cspell),
    kamilmielnik: hasShortLetters(field) && !/[(),]/.test(field.alphabet)
      ? enter(kamilmielnik)
      : "its file cannot hold some letter of this alphabet",
  };
});

const opened = once(({ open, file }: Entry) => open(file));

const controlOf = once(({ alphabet, module, words }: Field) =>
  alphabet === A_TO_Z
    ? readInJavaScript(compileGraph(module, words, createAlphabet()))
    : "it reads only a to z"
);

/** By name, `method` of each contestant that has it. */
export function askersOf(field: Field, method: keyof WordSet, note: Note): Record<string, Ask> {
  const sets = mapEntrants(entriesOf(field), note, opened);
  const lacking = method === "wordsFrom" && !isAscii(field) &&
    { cspell: "our walk of its nodes for a rack reads only ASCII" };
  const entrants = { ...sets, ...lacking, "JS control": controlOf(field) };
  return mapEntrants<WordSet, Ask>(entrants, note, (words) => words[method]);
}
