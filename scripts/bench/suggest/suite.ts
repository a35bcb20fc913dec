import { openDictionary } from "../../../wasm/mod.ts";
import { buildDictionary } from "../../build/dictionary.ts";
import type { Case, Note, Options, Suite } from "../suite.ts";
import { aspellSuggestions, aspellTime, hasAspell } from "./aspell.ts";
import { isHeldOut, madeUpTypos, type Misspelling, readMisspellings } from "./misspellings.ts";

const OURS = "Letter Rain";
const ASPELL = "Aspell";
const TYPOS = 1000;
/** About this many misspellings are timed, in turns, and each side's best turn counts. */
const TIMED = 1000;
const TURNS = 5;

interface Trial {
  readonly pairs: readonly Misspelling[];
  /** By who made them, the suggestions for each pair. */
  readonly answers: Readonly<Record<string, readonly string[][]>>;
  suggest(text: string): string[];
}

/** Aspell takes seconds over a large file, so the cases share one trial. */
let trial: Promise<Trial> | undefined;

async function runTrial({ misspellingsFile: path }: Options, note: Note): Promise<Trial> {
  await buildDictionary();
  const english = await openDictionary();
  const pairs = path ? readMisspellings(path, english) : madeUpTypos(english, TYPOS, 2);
  const count = (some: readonly Misspelling[]) => some.length.toLocaleString("en");
  const heldOut = `${count(pairs.filter(isHeldOut))} of words that the costs were not fitted to`;
  note(path ? `${count(pairs)} misspellings, and held out, ${heldOut}.` : "The typos are made up.");
  const typed = pairs.map(({ typed }) => typed);
  const { suggest } = english;
  const aspell = await hasAspell() && await aspellSuggestions(typed);
  if (!aspell) note("Aspell is missing. On Debian: apt-get install aspell aspell-en.");
  const answers = { [OURS]: typed.map((text) => suggest(text)), ...aspell && { [ASPELL]: aspell } };
  return { pairs, answers, suggest };
}

function missed(name: string, first: number, counts: (pair: Misspelling) => boolean): Case {
  return {
    name,
    unit: "%",
    async run(options, note) {
      if (counts === isHeldOut && !options.misspellingsFile) return {};
      const { pairs, answers } = await (trial ??= runTrial(options, note));
      return Object.fromEntries(
        Object.entries(answers).map(([who, lists]) => {
          const misses = pairs.filter((pair, index) =>
            counts(pair) && !lists[index]?.slice(0, first).includes(pair.meant)
          );
          return [who, 100 * misses.length / pairs.filter(counts).length];
        }),
      );
    },
  };
}

const time: Case = {
  name: "All suggestions for a word",
  unit: "µs",
  goal: { of: ASPELL, to: OURS, bound: "at least", must: 5, aim: 5 },
  async run(options, note) {
    const { pairs, answers, suggest } = await (trial ??= runTrial(options, note));
    const stride = Math.ceil(pairs.length / TIMED);
    const words = pairs.filter((_, index) => index % stride === 0).map(({ typed }) => typed);
    let [ours, aspell, aspellStart] = [Infinity, Infinity, Infinity];
    for (let turn = 0; turn < TURNS; turn++) {
      const start = performance.now();
      for (const word of words) suggest(word);
      ours = Math.min(ours, performance.now() - start);
      if (!answers[ASPELL]) continue;
      aspell = Math.min(aspell, await aspellTime(words));
      aspellStart = Math.min(aspellStart, await aspellTime([]));
    }
    const each = (milliseconds: number) => 1000 * milliseconds / words.length;
    return { [OURS]: each(ours), ...answers[ASPELL] && { [ASPELL]: each(aspell - aspellStart) } };
  },
};

export const suggestSuite: Suite = {
  name: "suggest",
  legend: {
    [ASPELL]: "`en_GB` in its normal mode, less its start, and forgiven capitals and phrases",
  },
  cases: [
    missed("First suggestion wrong", 1, () => true),
    missed("First three wrong", 3, () => true),
    missed("First suggestion wrong, held out", 1, isHeldOut),
    missed("First three wrong, held out", 3, isHeldOut),
    time,
  ],
};
