import { existsSync } from "node:fs";
import { createAlphabet } from "../../../wasm/alphabet.ts";
import { loadEngine } from "../../../wasm/engine.ts";
import type { Suite } from "../suite.ts";
import { OURS } from "./field.ts";
import { engineBytes } from "./inputs.ts";
import { aheadOf, timeQueries } from "./lookups.ts";
import { cspell } from "./peers.ts";
import { wordQueries } from "./queries.ts";

const PATH = "/usr/share/dict/ukrainian";
const LETTERS = { alphabet: "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя'-", foldAccents: false };

/** Lookups in a long list in another alphabet. */
export const ukrainianSuite: Suite = {
  name: "ukrainian",
  cases: [{
    name: "has, fresh strings",
    unit: "ns",
    goal: aheadOf("cspell", 2.5, 3.5),
    async run(_, note) {
      if (!existsSync(PATH)) {
        note(`Nothing was measured: it needs ${PATH} (Debian's \`wukrainian\`).`);
        return {};
      }
      const lines = createAlphabet(LETTERS).fold(Deno.readTextFileSync(PATH));
      const words = [...new Set(lines.trim().split("\n"))].sort();
      const engine = await loadEngine(await engineBytes());
      const sets = {
        [OURS]: engine.open(engine.compile(words, LETTERS).toBytes()),
        cspell: cspell.open(cspell.save(words)),
      };
      return timeQueries({ sets }, "has", wordQueries({ ...LETTERS, words }, 100_000), "fresh");
    },
  }],
};
