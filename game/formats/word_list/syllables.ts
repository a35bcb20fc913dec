/** Words with their syllables marked: `be·cause`, `Scho|ko|la|de`. */
import type { IsKnown } from "./types.ts";

const MARK = /(?<=[\p{L}\p{M}])[·‧∙•|](?=\p{Ll})/gu;
const MARKED = /(?<!\p{L})\p{L}{1,20}(?:[·‧∙•|]\p{Ll}{1,20})+/gu;
/** Anything longer is a row of words. */
const MAX_LETTERS = 24;
const MAX_JUDGED = 20;

export function withoutSyllableMarks(text: string): string {
  return text.replace(MARK, "");
}

/** Whether the marks in `sample` part syllables rather than words, if it has any. */
export function guessSyllables(
  sample: string,
  isKnown: IsKnown | undefined,
): { value: boolean; example: string } | undefined {
  const marked = sample.match(MARKED)?.slice(0, MAX_JUDGED) ?? [];
  const [example] = marked;
  if (!example) return undefined;
  const areSyllables = marked.filter((text) => {
    const pieces = text.split(MARK);
    const word = pieces.join("");
    if (word.length > MAX_LETTERS) return false;
    if (isKnown?.(word)) return true;
    if (isKnown && pieces.every(isKnown)) return false;
    // Bars part columns too, but those of `Kin|der` and `ta|ble` hold no two words of a kind.
    return !text.includes("|") || /^\p{Lu}/u.test(word) || pieces.some(({ length }) => length < 3);
  });
  return { value: areSyllables.length >= marked.length / 2, example };
}
