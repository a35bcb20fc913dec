/** Words with their syllables marked: `be·cause`, `Scho|ko|la|de`. */
import type { IsKnown } from "./types.ts";

const MARK = /(?<=[\p{L}\p{M}])[·‧∙•|](?=\p{Ll})/gu;
/** With the next word, if that has no marks. */
const MARKED = /(?<!\p{L})\p{L}{1,20}(?:[·‧∙•|]\p{Ll}{1,20})+( \p{L}+(?![\p{L}·‧∙•|]))?/gu;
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
  const marked = sample.match(MARKED)?.slice(0, MAX_JUDGED).map((text) => text.split(" ")) ?? [];
  const example = marked[0]?.[0];
  if (!example) return undefined;
  const areSyllables = marked.filter(([text = "", next]) => {
    const pieces = text.split(MARK);
    const word = pieces.join("");
    // Bars part columns too: `cat|a pet`.
    const isBarred = text.includes("|");
    if (word.length > MAX_LETTERS || isBarred && next) return false;
    if (isKnown?.(word)) return true;
    if (isKnown && (pieces.every(isKnown) || isBarred && pieces.length === 2)) return false;
    return !isBarred || /^\p{Lu}/u.test(word) || pieces.some(({ length }) => length < 3);
  });
  return { value: areSyllables.length >= marked.length / 2, example };
}
