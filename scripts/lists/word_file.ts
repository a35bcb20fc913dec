const WORD = /^[a-z]{2,}$/;

/** Whether `text` has the shape of a listed word: two or more of the letters a to z. */
export function isPlainWord(text: string): boolean {
  return WORD.test(text);
}

/** White space parts the words, and `#` starts a comment. */
export function splitWords(text: string): string[] {
  return text.normalize().replace(/#.*/g, "").match(/\S+/g) ?? [];
}

/** The words of a list in data/languages/, each of which must be lower-case letters. */
export function readWordFile(path: string): string[] {
  const words = splitWords(Deno.readTextFileSync(path));
  const stray = words.find((word) => !/^\p{Ll}{2,}$/u.test(word));
  if (stray !== undefined) {
    throw new Error(
      `${path}: "${stray}" is not two or more of the letters of an alphabet, in lower case`,
    );
  }
  return words;
}

/** `words` and `added` without `removed`, sorted, each once. */
export function amend(
  words: Iterable<string>,
  added: Iterable<string>,
  removed: Iterable<string>,
): string[] {
  const result = new Set([...words, ...added]);
  for (const word of removed) result.delete(word);
  return [...result].sort();
}
