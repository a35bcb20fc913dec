import type { CoreDictionary } from "../../../wasm/types.ts";
import { wordPoints } from "../../rules/falldown/spelling.ts";
import type { Lexicon } from "../../rules/lexicon.ts";
import type { Model } from "../models.ts";

/** For each start of a word that a model knows, the points of the best word that begins so. */
export type Prospects = ReadonlyMap<string, number>;

const cache = new WeakMap<CoreDictionary, Map<Model, Prospects>>();

export function prospectsOf(model: Model, lexicon: Lexicon): Prospects {
  const byModel = cache.get(lexicon.accepted) ?? new Map<Model, Prospects>();
  const prospects = byModel.get(model) ?? listProspects(model, lexicon);
  cache.set(lexicon.accepted, byModel.set(model, prospects));
  return prospects;
}

function listProspects({ knows, longestWord }: Model, lexicon: Lexicon): Prospects {
  const prospects = new Map<string, number>();
  for (const word of lexicon[knows].words().filter(({ length }) => length <= longestWord)) {
    const points = wordPoints(word, lexicon.language);
    for (let length = 1; length <= word.length; length++) {
      const start = word.slice(0, length);
      prospects.set(start, Math.max(points, prospects.get(start) ?? 0));
    }
  }
  return prospects;
}
