import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { isPlainWord } from "./word_file.ts";

/** Where Debian's `scowl` package puts its lists. */
export const SCOWL_DIR = "/usr/share/dict/scowl";

/** SCOWL's own release is Latin-1, and Debian's copy is UTF-8. */
function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("latin1").decode(bytes);
  }
}

/**
 * The lower-case words of the spellings that `spellings` matches, accents folded. SCOWL's sizes
 * run from 10, the commonest words, to 95; `largestSize` is the last one taken.
 */
export function readScowl(folder: string, spellings: RegExp, largestSize: number): string[] {
  const files = (existsSync(folder) ? readdirSync(folder) : []).filter((file) => {
    const [, spelling = "", size] = /^(.+)-words\.(\d+)$/.exec(file) ?? [];
    return spellings.test(spelling) && Number(size) <= largestSize;
  });
  if (files.length === 0) {
    throw new Error(`No SCOWL lists in ${folder}. Install Debian's scowl, or pass --scowl FOLDER.`);
  }
  return files
    .flatMap((file) => decode(Deno.readFileSync(join(folder, file))).split(/\r?\n/))
    .map((word) => word.normalize("NFD").replace(/\p{M}/gu, ""))
    .filter(isPlainWord);
}
