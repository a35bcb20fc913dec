/** The plain text in which data/ keeps words. In all of it, `#` starts a comment. */

/** Whether `text` has the shape of an English word: two or more of the letters a to z. */
export function isPlainWord(text: string): boolean {
  return /^[a-z]{2,}$/.test(text);
}

export function splitWords(text: string): string[] {
  return text.normalize().replace(/#.*/g, "").match(/\S+/g) ?? [];
}

/** The words of a list in data/languages/, each of which must be lower-case letters. */
export function readWordFile(path: string): string[] {
  const words = splitWords(Deno.readTextFileSync(path));
  const stray = words.find((word) => !/^\p{Ll}{2,}$/u.test(word));
  if (stray === undefined) return words;
  throw new Error(
    `${path}: "${stray}" is not two or more of the letters of an alphabet, in lower case`,
  );
}

/** The lines of `text` that are neither empty nor comments. */
export function splitLines(text: string): string[] {
  return text.split("\n").map((line) => line.trim()).filter((line) => /^[^#]/.test(line));
}

export function joinLines(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join("");
}

/** `words` without `removed`, sorted, each once. */
export function wordList(words: Iterable<string>, removed: Iterable<string> = []): string[] {
  return [...new Set(words).difference(new Set(removed))].sort();
}
