/**
 * How words are really written. A compiled dictionary holds every spelling of each word that is not
 * just its tiles in lower case: école, and both Masse and Maße.
 */
import type { Cursor, Dictionary, Engine } from "../../wasm/types.ts";
import { fold, type Language } from "../rules/language.ts";

/** A dictionary knows no case, so this follows a spelling that starts with a capital. */
const CAPITAL = "↑";

export function compileSpellings(engine: Engine, spellings: readonly string[]): Dictionary {
  const entries = spellings.map((spelling) => {
    const lower = spelling.toLowerCase();
    return lower === spelling ? lower : lower + CAPITAL;
  });
  return engine.compile(entries, { alphabet: [...new Set(entries.join(""))].sort().join("") });
}

/** The ways to write the tiles of `word`. There is always one. */
export function spellingsIn(spellings: Dictionary, language: Language, word: string): string[] {
  function complete(cursor: Cursor | undefined, written: string, tiles: string): string[] {
    if (!cursor) return [];
    if (tiles === "") {
      return [
        ...(cursor.isWord ? [written] : []),
        ...(cursor.next.includes(CAPITAL) ? [written.replace(/^./, (c) => c.toUpperCase())] : []),
      ];
    }
    return [...cursor.next].flatMap((letter) => {
      const played = fold(language, letter);
      if (!tiles.startsWith(played)) return [];
      return complete(cursor.step(letter), written + letter, tiles.slice(played.length));
    });
  }
  const found = complete(spellings.cursor(), "", word);
  return found.length > 0 ? found : [word];
}
