import { A_TO_Z, createAlphabet } from "../../../wasm/alphabet.ts";
import { compileGraph } from "../../../wasm/compile.ts";
import { engineOf } from "../../../wasm/engine.ts";
import { compileModule } from "../../../wasm/instance.ts";
import type { Goal, Suite } from "../suite.ts";
import { race } from "../timing.ts";
import { mapValues } from "./field.ts";
import { engineBytes, listFor } from "./inputs.ts";

const FACTOR = 10;
const ONCE = "The list";
const TENFOLD = "Ten times the words";
const GOAL: Goal = { of: TENFOLD, to: ONCE, bound: "at most", must: 15, aim: 11 };

/**
 * `copies` of `words`, each under a first letter of its own and with the alphabet rotated. They have
 * next to nothing in common, so the graph grows as much as the list does.
 */
export function multiply(words: readonly string[], copies: number): string[] {
  const bytes = new TextEncoder().encode(words.join("\n"));
  const first = A_TO_Z.charCodeAt(0);
  return Array.from({ length: copies }, (_, turn) => {
    const rotated = bytes.map((byte) => byte < first ? byte : first + (byte - first + turn) % 26);
    const sorted = new TextDecoder().decode(rotated).split("\n").sort();
    // Joined and split again, so that the strings lie in memory as they do when read from a file.
    return (A_TO_Z[turn] + sorted.join(`\n${A_TO_Z[turn]}`)).split("\n");
  }).flat();
}

/** Only the usual list is multiplied, as rotating needs a to z. */
async function lists(): Promise<Record<typeof ONCE | typeof TENFOLD, string[]>> {
  const words = (await listFor({})).words;
  return { [ONCE]: multiply(words, 1), [TENFOLD]: multiply(words, FACTOR) };
}

/** How compiling grows with the list. */
export const scaleSuite: Suite = {
  name: "scale",
  cases: [
    {
      name: "Compile time",
      unit: "ms",
      goal: GOAL,
      async run() {
        const engine = engineOf(await compileModule(await engineBytes()));
        const { [ONCE]: short, [TENFOLD]: long } = await lists();
        // Runs of like length: the best of short runs would escape pauses that no long run can.
        const times = await race(
          {
            [ONCE]: () => Array.from({ length: FACTOR }, () => engine.compile(short).size),
            [TENFOLD]: () => engine.compile(long),
          },
          () => undefined,
          1e6,
        );
        return { ...times, [ONCE]: (times[ONCE] ?? NaN) / FACTOR };
      },
    },
    {
      name: "Compile memory",
      unit: "KB",
      goal: GOAL,
      async run() {
        const module = await compileModule(await engineBytes());
        return mapValues(await lists(), (words) => {
          // The builder's whole memory, and the copy of its result.
          const { slots } = compileGraph(module, words, createAlphabet());
          return (slots().buffer.byteLength + slots().length) / 1000;
        });
      },
    },
  ],
};
