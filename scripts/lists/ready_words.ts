/** The words that a language's ready-made lists are chosen from. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { editionFiles } from "../../game/formats/edition_files.ts";
import { spellingsIn } from "../../game/formats/spellings.ts";
import { currentEdition } from "../../game/rules/lexicon.ts";
import { openEdition } from "../edition.ts";
import { BUILD_DIR } from "../paths.ts";
import { defineWords } from "./define.ts";
import { readEdition } from "./editions.ts";
import type { Candidate, Patterns } from "./ready_lists.ts";
import { readFrequencies } from "./wordfreq.ts";

/** The very commonest words are "the" and "of", which are hard to hear alone and to give clues for. */
const SKIPPED_RANKS = 100;

/** Children's words and then the other familiar ones, each commonest first. */
export async function readCandidates(
  code: string,
  { notBase }: Patterns,
  wordfreq?: string,
): Promise<Candidate[]> {
  const id = currentEdition(code);
  const { engine, language, words } = await openEdition(id);
  const frequencies = readFrequencies(code, wordfreq);
  const rankOf = (written: string): number =>
    frequencies.get(written.toLowerCase().replaceAll("ß", "ss"))?.rank ?? frequencies.size;
  const commonestFirst = (a: string, b: string): number => rankOf(a) - rankOf(b);

  const path = join(BUILD_DIR, "dictionary", editionFiles(id).spellings);
  const spellings = existsSync(path) ? engine.open(Deno.readFileSync(path)) : undefined;
  /** A word with two spellings is left out: a child could not tell which is wanted. */
  const writtenIn = (tier: "children" | "familiar"): string[] =>
    words.tier(tier).words()
      .map((word) => spellings ? spellingsIn(spellings, language, word) : [word])
      .flatMap((ways) => ways.length === 1 ? ways : [])
      .filter((written) => rankOf(written) >= SKIPPED_RANKS)
      .sort(commonestFirst);

  const isInflected = notBase === undefined
    ? englishInflections(id.edition)
    : (written: string) => new RegExp(notBase, "u").test(written);
  return [...new Set([...writtenIn("children"), ...writtenIn("familiar")])]
    .map((written) => ({ written, isInflected: isInflected(written) }));
}

function englishInflections(edition: number): (word: string) => boolean {
  const meanings = defineWords(readEdition(edition));
  return (word) => meanings.get(word)?.headword !== word;
}
