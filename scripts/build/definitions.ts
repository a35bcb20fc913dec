import { join } from "node:path";
import { DEFINITIONS_VERSION, type Shard, shardName } from "../../game/formats/definitions.ts";
import { DEFAULT_LANGUAGE, type Language, LANGUAGES } from "../../game/rules/language.ts";
import { defineWords } from "../lists/define.ts";
import { readEdition } from "../lists/editions.ts";
import { DEFINITIONS_DIR, type Gloss, readGlossary } from "../lists/glossary/files.ts";
import type { Step } from "./cache.ts";

/** A gloss is written once for all the forms that share it. */
function shardText(definitions: readonly [string, Gloss][] = []): string {
  const entries: Shard["entries"] = Array.from(
    Map.groupBy(definitions, ([, gloss]) => gloss),
    (
      [{ headword, part, gloss }, same],
    ) => [headword, part, gloss, same.map(([word]) => word).join(" ")],
  );
  return JSON.stringify({ version: DEFINITIONS_VERSION, entries });
}

/** Every shard that a word could ask for, even an empty one. */
function shardsOf({ code, edition, alphabet }: Language): [string, string][] {
  const definitions: Map<string, Gloss> = code === DEFAULT_LANGUAGE
    ? defineWords(readEdition(edition))
    : readGlossary(join(DEFINITIONS_DIR, code));
  const byShard = Map.groupBy(definitions, ([word]) => shardName(word, code));
  const names = [...alphabet].flatMap((first) =>
    [...alphabet].flatMap((next) => shardName(first + next, code) ?? [])
  );
  return [...new Set(names)].map((name) => [name, shardText(byShard.get(name))]);
}

/** The shards of definitions, for the words of each language's newest edition. */
export const definitionsStep: Step = {
  name: "definitions",
  inputs: [
    "data/languages/en",
    "data/languages/index.json",
    "data/definitions",
    "scripts/lists",
    "scripts/build/definitions.ts",
    "game/formats/definitions.ts",
    "game/rules/language.ts",
  ],
  make: () => Object.fromEntries(LANGUAGES.flatMap(shardsOf)),
};
