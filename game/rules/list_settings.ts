/** How a run's settings carry a list. */
import { LONGEST_WORD, SHORTEST_WORD } from "./letters.ts";
import type { Settings } from "./settings.ts";
import { type Entry, isPlayableIn, lettersOf, type SpellingList } from "./spelling_list.ts";

export type ListSettings = Pick<Settings, "language" | "ownWords" | "list">;

/** Whether games other than Listen and spell can deal a word of these letters. */
export function isDealable({ length }: string): boolean {
  return length >= SHORTEST_WORD && length <= LONGEST_WORD;
}

/** The settings that make any game practise `list`. */
export function listSettings({ name, language, entries }: SpellingList): ListSettings {
  const words = entries.map(({ text }) => lettersOf(language, text)).filter(isDealable);
  const ownWords = [...new Set(words)];
  // Entries that say no more than `ownWords` does would only lengthen the replay.
  const isPlain = entries.every(({ text, clue, sentence }, index) =>
    text === ownWords[index] && !clue && !sentence
  );
  return { language, ownWords, list: { name, entries: isPlain ? [] : [...entries] } };
}

/** Whether a run practises a list. */
export function hasList({ list, ownWords }: ListSettings): boolean {
  return list !== null || ownWords.length > 0;
}

/** A run's list. A plain one has only its `ownWords`. */
export function entriesOf({ language, list, ownWords }: ListSettings): readonly Entry[] {
  if (!list?.entries.length) return [...new Set(ownWords)].map((text) => ({ text }));
  return list.entries.filter(({ text }) => isPlayableIn(language, text));
}

/** The first entry of a run's list that the tiles `word` spell. */
export function entryFor(settings: ListSettings, word: string): Entry {
  const isIt = ({ text }: Entry) => lettersOf(settings.language, text) === word;
  return settings.list?.entries.find(isIt) ?? { text: word };
}
