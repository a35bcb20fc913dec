import { spellingsIn } from "../../../../wasm/spellings.ts";
import { editionFiles } from "../../../formats/edition_files.ts";
import { fold, languageOf } from "../../../rules/language.ts";
import { currentEdition } from "../../../rules/lexicon.ts";
import { fetchBytes, loadOnce } from "../assets.ts";
import { fetchEngine, hasDictionaryFile } from "./edition.ts";

const loadSpellings = loadOnce(async (name: string) => {
  const [engine, file] = await Promise.all([fetchEngine(), fetchBytes("dictionary", name)]);
  return engine.open(file);
});

/** How the tiles of `word` are really written. The first word of a language fetches its file. */
export async function spellingsOf(word: string, language: string): Promise<string[]> {
  const name = editionFiles(currentEdition(language)).spellings;
  if (!hasDictionaryFile(name)) return [word];
  // Offline, the tiles will do.
  const written = await loadSpellings(name).catch(() => undefined);
  return written ? spellingsIn(written, (text) => fold(languageOf(language), text), word) : [word];
}
