/** A word's places in a row: one for each tile, and its apostrophes, hyphens and spaces between. */
import { lettersOf } from "../../../rules/spelling_list.ts";

export type Cell =
  | { readonly mark: string }
  /** `index` counts tiles. `written` is the letter with its capital and its accent. */
  | { readonly index: number; readonly written: string };

export function cellsOf(language: string, text: string): Cell[] {
  let index = 0;
  return [...text.normalize("NFC")].flatMap((character): Cell[] => {
    const letters = [...lettersOf(language, character)];
    if (letters.length === 0) return /\p{M}/u.test(character) ? [] : [{ mark: character }];
    return letters.map((letter) => ({
      index: index++,
      written: letters.length === 1 ? character : letter,
    }));
  });
}
