import { DEFINITIONS_VERSION, type Shard, shardName } from "../../game/formats/definitions.ts";
import { A_TO_Z } from "../../wasm/alphabet.ts";
import type { Files } from "../files.ts";
import { defineWords, type Meaning } from "../lists/define.ts";
import { editionNumbers, readEdition } from "../lists/editions.ts";
import type { Step } from "./step.ts";

const LETTERS = [...A_TO_Z];

/** A gloss is written once for all the forms that share it. */
function makeShard(definitions: readonly [string, Meaning][]): Shard {
  const entries = [...Map.groupBy(definitions, ([, meaning]) => meaning)].map((
    [{ headword, part, gloss }, defined],
  ): Shard["entries"][number] => [headword, part, gloss, defined.map(([word]) => word).join(" ")]);
  return { version: DEFINITIONS_VERSION, entries };
}

/** The shards of definitions, for the words of the newest edition. */
export const definitionsStep: Step = {
  name: "definitions",
  inputs: [
    "data/languages/en",
    "data/definitions",
    "scripts/lists",
    "scripts/build/definitions.ts",
    "game/formats/definitions.ts",
  ],
  make(): Promise<Files> {
    const definitions = defineWords(readEdition(Math.max(...editionNumbers())));
    const byShard = Map.groupBy(definitions, ([word]) => shardName(word));
    const names = LETTERS.flatMap((first) =>
      LETTERS.flatMap((next) => shardName(first + next) ?? [])
    );
    return Promise.resolve(Object.fromEntries(
      names.map((name) => [name, JSON.stringify(makeShard(byShard.get(name) ?? []))]),
    ));
  },
};
