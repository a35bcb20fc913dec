const WORD = /^[a-z]{2,}$/;

/** Whether `text` has the shape of a listed word: two or more of the letters a to z. */
export function isPlainWord(text: string): boolean {
  return WORD.test(text);
}

/** The words of a file in data/languages/en/. White space parts them, and `#` starts a comment. */
export function readWordFile(path: string): string[] {
  const words = Deno.readTextFileSync(path).replace(/#.*/g, "").match(/\S+/g) ?? [];
  const stray = words.find((word) => !isPlainWord(word));
  if (stray !== undefined) {
    throw new Error(`${path}: "${stray}" is not two or more of the letters a to z`);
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
