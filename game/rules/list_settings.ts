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
  return { language, ownWords: [...new Set(words)], list: { name, entries: [...entries] } };
}

/** A run's list. One from before lists had written forms has only its `ownWords`. */
export function entriesOf({ language, list, ownWords }: ListSettings): readonly Entry[] {
  return list?.entries.filter(({ text }) => isPlayableIn(language, text)) ??
    [...new Set(ownWords)].map((text) => ({ text }));
}

/** The first entry of a run's list that the tiles `word` spell. */
export function entryFor(settings: ListSettings, word: string): Entry {
  const isIt = ({ text }: Entry) => lettersOf(settings.language, text) === word;
  return settings.list?.entries.find(isIt) ?? { text: word };
}
