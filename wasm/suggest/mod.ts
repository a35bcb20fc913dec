import { asLimit, asText } from "../arguments.ts";
import type { Instance } from "../instance.ts";
import { MAX_LENGTH, MAX_UNFOLDED_LENGTH } from "../limits.ts";
import type { Dictionary, Usage } from "../types.ts";
import { habitsOf } from "./habits.ts";
import { moveTables } from "./moves.ts";
import { raritiesIn } from "./rarity.ts";
import { END, slipsFor, STRAY } from "./slips.ts";

/** As in assembly/suggest.ts. */
const MAX_SUGGESTIONS = 12;

/** What the slips in a text of `length` letters may cost in all. Any one edit is within it. */
export const budgetFor = (length: number): number => Math.min(80 + 15 * length, 230);

/** Makes `Dictionary.suggest` for `words`, which `instance` holds. It offers any of them. */
export function suggester(
  instance: Instance,
  words: Dictionary,
  usage: Usage,
): Dictionary["suggest"] {
  const { exports: wasm, alphabet } = instance;
  const moves = moveTables(instance, slipsFor(alphabet.letters, habitsOf(usage.language)));

  const rarities = raritiesIn(words, usage.commonest);
  wasm.prepareOutlook(rarities.rated.reduce((count, word) => count + word.length + 1, 0));
  for (const word of rarities.rated) {
    const rarity = rarities.of(word);
    let prefix = 0;
    for (const letter of word) prefix = wasm.ratePrefix(prefix, alphabet.numberOf(letter), rarity);
    wasm.ratePrefix(prefix, alphabet.numberOf(END), rarity);
  }

  /** The letters that a character counts as. An accent that the alphabet lacks is no mistake. */
  function lettersFor(character: string): string[] {
    if (alphabet.numberOf(character)) return [character];
    const plain = alphabet.fold(character.normalize("NFKD").replace(/\p{M}/gu, ""));
    return Array.from(plain, (letter) => alphabet.numberOf(letter) ? letter : STRAY);
  }

  return (text, options) => {
    const limit = Math.min(asLimit(options), MAX_SUGGESTIONS);
    if (asText(text).length > MAX_UNFOLDED_LENGTH) return [];
    const typed: string[] = [];
    for (const character of alphabet.fold(text.trim())) typed.push(...lettersFor(character));
    if (typed.length > MAX_LENGTH || typed.every((letter) => letter === STRAY)) return [];
    const word = typed.join("");
    const budget = budgetFor(typed.length);

    typed.push(END);
    typed.forEach((letter, index) => {
      const number = letter === STRAY ? -1 : alphabet.numberOf(letter);
      wasm.setTyped(index, number, moves.at(typed, index));
    });
    wasm.listSuggestions(typed.length, moves.first(typed), budget);
    const found = instance.takeFound();
    // A rare word, such as "enuf", is more often a misspelling of another.
    const isCommon = words.has(word) && words.tierOf(word) !== "clean";
    return (isCommon ? [...new Set([word, ...found])] : found).slice(0, limit);
  };
}
