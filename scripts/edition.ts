import { CURRENT_EDITION, type Edition } from "../game/rules/lexicon.ts";
import { openDictionary, openEngine } from "../wasm/mod.ts";

/** An edition of the word lists as the build left it. By default, the one that new runs use. */
export async function openEdition(edition: number = CURRENT_EDITION): Promise<Edition> {
  return { engine: await openEngine(), english: await openDictionary({ edition }) };
}
