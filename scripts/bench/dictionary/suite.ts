import { brotliCompressSync } from "node:zlib";
import { engineOf, loadEngine } from "../../../wasm/engine.ts";
import { compileModule } from "../../../wasm/instance.ts";
import type { Figures, Options, Suite } from "../suite.ts";
import { bytesHeldBy } from "../memory.ts";
import { race } from "../timing.ts";
import { type Field, gatherField, mapValues, OURS } from "./field.ts";
import { engineBytes, listFor } from "./inputs.ts";
import { aheadOf, type FieldCase, LOOKUP_CASES, shareOf } from "./lookups.ts";

const NANOSECONDS_A_MILLISECOND = 1e6;

function timeJobs(jobs: Record<string, () => unknown>): Promise<Figures> {
  return race(jobs, () => undefined, NANOSECONDS_A_MILLISECOND);
}

/** `wasm` with a random custom section, so that V8 cannot reuse what it has compiled before. */
function unseen(wasm: Uint8Array): Uint8Array {
  const section = [0, ...crypto.getRandomValues(new Uint8Array(8))];
  return Uint8Array.from([...wasm, 0, section.length, ...section]);
}

const BUILD_CASES: readonly FieldCase[] = [
  {
    name: "Compile a sorted list",
    unit: "ms",
    goal: aheadOf("cspell", 10, 20),
    run: ({ entries, words }) =>
      timeJobs(mapValues(entries, ({ contestant }) => contestant.build?.bind(undefined, words))),
  },
  {
    name: "File size after brotli",
    unit: "KB",
    goal: shareOf("kamilmielnik", 1, 0.9),
    // The sorted array's file is the `Set`'s, which takes seconds to compress.
    run: ({ entries: { "Sorted array": _, ...entries } }) =>
      mapValues(entries, ({ file }) => brotliCompressSync(file).length / 1000),
  },
  {
    name: "Bytes to first answer",
    unit: "ms",
    goal: aheadOf("Set", 15, 25),
    run: ({ entries }) =>
      timeJobs(
        mapValues(entries, ({ contestant, file }) => () => contestant.open(file).has("rain")),
      ),
  },
  {
    name: "Bytes to first answer, cold Wasm",
    unit: "ms",
    async run({ words, alphabet, foldAccents }) {
      const wasm = await engineBytes();
      const file = (await loadEngine(wasm)).compile(words, { alphabet, foldAccents }).toBytes();
      const start = async () => (await loadEngine(unseen(wasm))).open(file).has("rain");
      return timeJobs({ [OURS]: start });
    },
  },
  {
    name: "Memory once loaded",
    unit: "KB",
    goal: shareOf("Set", 0.25, 0.125),
    run: ({ entries, module }) =>
      mapValues(entries, (entry) => {
        const isOurs = entry === entries[OURS];
        const ours = isOurs ? engineOf(module).open(entry.file).stats().memoryBytes : undefined;
        return (ours ?? bytesHeldBy(() => entry.contestant.open(entry.file.slice()))) / 1000;
      }),
  },
];

let field: Field | undefined;

async function fieldFor(options: Options): Promise<Field> {
  return field ??= gatherField(
    await compileModule(await engineBytes()),
    await listFor(options),
  );
}

/** Our dictionary beside its peers. */
export const dictionarySuite: Suite = {
  name: "dictionary",
  cases: [...LOOKUP_CASES, ...BUILD_CASES].map((fieldCase) => ({
    ...fieldCase,
    async run(options, note) {
      const field = await fieldFor(options);
      field.notes.forEach(note);
      return await fieldCase.run(field);
    },
  })),
  legend: {
    [OURS]: "the public `Dictionary`, opened from its file.",
    Set: "a `Set` of a text file's lines.",
    "Sorted array": "the same lines, by binary search.",
    cspell: "`cspell-trie-lib`, from its binary form. Racks walk its nodes directly.",
    kamilmielnik: "`@kamilmielnik/trie`, from its serialised form.",
    "JS control": "our own layout, read by plain JavaScript.",
  },
};
