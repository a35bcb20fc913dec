import { spellingsIn } from "../../../../wasm/spellings.ts";
import type { CoreDictionary } from "../../../../wasm/types.ts";
import { editionFiles } from "../../../formats/edition_files.ts";
import { fold, languageOf } from "../../../rules/language.ts";
import { currentEdition } from "../../../rules/lexicon.ts";
import { hasDictionaryFile, loadDictionaryFile } from "./edition.ts";

const loaded = new Map<string, Promise<CoreDictionary>>();

/** How the tiles of `word` are really written. The first word of a language fetches its file. */
export async function spellingsOf(word: string, language: string): Promise<string[]> {
  const name = editionFiles(currentEdition(language)).spellings;
  if (!hasDictionaryFile(name)) return [word];
  const loading = loaded.get(name) ?? loadDictionaryFile(name);
  loaded.set(name, loading);
  try {
    return spellingsIn(await loading, (text) => fold(languageOf(language), text), word);
  } catch {
    // Offline, the tiles will do, and the next word tries again.
    loaded.delete(name);
    return [word];
  }
}
