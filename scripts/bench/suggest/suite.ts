// `suggest` beside GNU Aspell, which is asked through its pipe.

import { spawnSync } from "node:child_process";
import { openDictionary } from "../../../wasm/mod.ts";
import { buildDictionary } from "../../build/dictionary.ts";
import { aheadOf, mapEntrants, OURS } from "../dictionary/contest.ts";
import { type Case, once, type Options, type Suite } from "../suite.ts";
import { NANOSECONDS, race } from "../timing.ts";
import { isHeldOut, madeUpTypos, readMisspellings } from "./misspellings.ts";

const TYPOS = 1000;
/** About this many misspellings are timed. */
const TIMED = 1000;

/** What Aspell prints for `words`, which is nothing if it is not installed. */
function askAspell(words: readonly string[]): string {
  const input = words.map((word) => `^${word}\n`).join("");
  const options = { input, encoding: "utf8", maxBuffer: Infinity } as const;
  return spawnSync("aspell", ["pipe", "--master=en_GB"], options).stdout ?? "";
}

/** Its suggestions for each of `words`, in lower case, without those of several words. */
function aspellSuggestions(words: readonly string[]): string[][] | string {
  const output = askAspell(words);
  if (output === "") return "it needs Debian's `aspell` and `aspell-en`";
  return output.split("\n\n").map((answer) => {
    const offered = /^& .*?: (.*)/m.exec(answer)?.[1]?.toLowerCase().split(", ") ?? [];
    return [...new Set(offered)].filter((word) => /^[a-z]+$/.test(word));
  });
}

/** The misspellings, and each side's suggestions for them. Aspell takes seconds over a large file. */
const trialFor = once(async ({ misspellingsFile: path }: Options) => {
  await buildDictionary();
  const english = await openDictionary();
  const pairs = path ? readMisspellings(path, english) : madeUpTypos(english, TYPOS, 2);
  const typed = pairs.map(({ typed }) => typed);
  const ours = typed.map((text) => english.suggest(text));
  return { english, pairs, typed, answers: { [OURS]: ours, Aspell: aspellSuggestions(typed) } };
});

function missed(name: string, first: number, isHeldOutOnly = false): Case {
  return {
    name,
    unit: "%",
    async run(options, note) {
      const isMadeUp = options.misspellingsFile === undefined;
      if (isMadeUp && isHeldOutOnly) return {};
      const { pairs, answers } = await trialFor(options);
      const counted = [...pairs.entries()].filter(([, pair]) => !isHeldOutOnly || isHeldOut(pair));
      const which = isHeldOutOnly
        ? ", of words that the costs were not fitted to, are held out"
        : "";
      note(
        isMadeUp
          ? "The typos are made up."
          : `${counted.length.toLocaleString("en")} misspellings${which}.`,
      );
      return mapEntrants(answers, note, (lists) => {
        const misses = counted.filter(([at, { meant }]) =>
          !lists[at]?.slice(0, first).includes(meant)
        );
        return 100 * misses.length / counted.length;
      });
    },
  };
}

const time: Case = {
  name: "All suggestions for a word",
  unit: "µs",
  goal: aheadOf("Aspell", 5, 5),
  async run(options) {
    const { english, typed, answers } = await trialFor(options);
    const words = typed.filter((_, index) => index % Math.ceil(typed.length / TIMED) === 0);
    const { ours = NaN, aspell = NaN, start = NaN } = await race({
      ours: () => words.forEach((word) => english.suggest(word)),
      aspell: () => askAspell(words),
      start: () => askAspell([]),
    }, words.length * NANOSECONDS.µs);
    return { [OURS]: ours, ...Array.isArray(answers.Aspell) && { Aspell: aspell - start } };
  },
};

export const suggestSuite: Suite = {
  name: "suggest",
  legend: {
    Aspell: "`en_GB` in its normal mode, less its start, and forgiven capitals and phrases",
  },
  cases: [
    missed("First suggestion wrong", 1),
    missed("First three wrong", 3),
    missed("First suggestion wrong, held out", 1, true),
    missed("First three wrong, held out", 3, true),
    time,
  ],
};
