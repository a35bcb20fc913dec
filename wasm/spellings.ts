/**
 * How words are really written. A second compiled dictionary holds every spelling of each word that
 * is not just its letters in lower case: école, and both Masse and Maße.
 */
import type { CoreDictionary, Cursor, Dictionary, Engine } from "./types.ts";

/** A dictionary knows no case, so this follows a spelling that starts with a capital. */
const CAPITAL = "↑";

export function compileSpellings(engine: Engine, spellings: readonly string[]): Dictionary {
  const entries = spellings.map((spelling) => {
    const lower = spelling.toLowerCase();
    return lower === spelling ? lower : lower + CAPITAL;
  });
  return engine.compile(entries, { alphabet: [...new Set(entries.join(""))].sort().join("") });
}

/** The spellings that `fold` turns into `word`, or else `word` itself. */
export function spellingsIn(
  spellings: CoreDictionary,
  fold: (text: string) => string,
  word: string,
): string[] {
  function complete(cursor: Cursor | undefined, written: string, rest: string): string[] {
    if (!cursor) return [];
    if (rest === "") {
      return [
        ...(cursor.isWord ? [written] : []),
        ...(cursor.next.includes(CAPITAL) ? [written.replace(/^./u, (c) => c.toUpperCase())] : []),
      ];
    }
    return [...cursor.next].flatMap((letter) => {
      const folded = fold(letter);
      if (!rest.startsWith(folded)) return [];
      return complete(cursor.step(letter), written + letter, rest.slice(folded.length));
    });
  }
  const found = complete(spellings.cursor(), "", word);
  return found.length > 0 ? found : [word];
}
