/** An edition's files, as the build writes them and as the page, the server and scripts read them. */
import type { CoreEngine } from "../../wasm/types.ts";
import { languageOf } from "../rules/language.ts";
import type { Edition, EditionId } from "../rules/lexicon.ts";

export interface EditionFiles {
  /** A compiled dictionary, with its tiers. */
  readonly words: string;
  /** Plain text, a word a line: what is never shown. See `Edition.slurs`. */
  readonly slurs: string;
  /** A compiled dictionary of words as they are written. A language may have none. */
  readonly spellings: string;
  /** Plain text: the commonest words, a line each, commonest first. A language may have none. */
  readonly commonest: string;
}

export function editionFiles({ language, edition }: EditionId): EditionFiles {
  // English was released under this name.
  const name = `${language === "en" ? "english" : language}-${edition}`;
  return {
    words: `${name}.dawg`,
    slurs: `${name}.slurs.txt`,
    spellings: `${name}.spellings.dawg`,
    commonest: `${name}.commonest.txt`,
  };
}

/** Opens an edition, whose files `read` fetches by name. */
export async function readEditionFiles(
  id: EditionId,
  loadingEngine: CoreEngine | Promise<CoreEngine>,
  read: (name: string) => Promise<Uint8Array>,
): Promise<Edition> {
  const names = editionFiles(id);
  const [engine, words, slurs] = await Promise.all([
    loadingEngine,
    read(names.words),
    read(names.slurs),
  ]);
  return {
    engine,
    language: languageOf(id.language),
    words: engine.open(words),
    slurs: new Set(new TextDecoder().decode(slurs).match(/\S+/g)),
  };
}
