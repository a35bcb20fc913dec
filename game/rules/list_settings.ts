/** How a run's settings carry a list. */
import { DEFAULT_LANGUAGE, isLanguage } from "./language.ts";
import { LONGEST_WORD, SHORTEST_WORD } from "./letters.ts";
import type { Rules } from "./rules.ts";
import type { Settings } from "./settings.ts";
import { type Entry, isPlayableIn, lettersOf, type SpellingList } from "./spelling_list.ts";

export type ListSettings = Pick<Settings, "language" | "ownWords" | "list">;

/** Whether games other than Listen and spell can deal a word of these letters. */
export function isDealable({ length }: string): boolean {
  return length >= SHORTEST_WORD && length <= LONGEST_WORD;
}

/** Whether a game can be played on a list in `language`. Tiles need a dictionary. */
export function takesListIn({ takesOwnWords, needsList }: Rules, language: string): boolean {
  return takesOwnWords && (needsList === true || isLanguage(language));
}

/** The settings that make a game practise `list`. */
export function listSettings({ name, language, entries }: SpellingList): ListSettings {
  if (!isLanguage(language)) {
    const list = { name, entries: [...entries], language };
    return { language: DEFAULT_LANGUAGE, ownWords: [], list };
  }
  const words = entries.map(({ text }) => lettersOf(language, text)).filter(isDealable);
  const ownWords = [...new Set(words)];
  // Entries that say no more than `ownWords` does would only lengthen the replay.
  const isPlain = entries.every(({ text, clue, sentence, say }, index) =>
    text === ownWords[index] && !clue && !sentence && !say
  );
  return { language, ownWords, list: { name, entries: isPlain ? [] : [...entries] } };
}

/** Whether a run practises a list. */
export function hasList({ list, ownWords }: ListSettings): boolean {
  return list !== null || ownWords.length > 0;
}

/** The language that a run's list is written and said in. */
export function listLanguage({ language, list }: ListSettings): string {
  return list?.language ?? language;
}

/** A run's list. A plain one has only its `ownWords`. */
export function entriesOf(settings: ListSettings): readonly Entry[] {
  const { list, ownWords } = settings;
  if (!list?.entries.length) return [...new Set(ownWords)].map((text) => ({ text }));
  return list.entries.filter(({ text }) => isPlayableIn(listLanguage(settings), text));
}

/** The entry of a run's list that is written `word`, or else the first that its tiles spell. */
export function entryFor({ list, language }: ListSettings, word: string): Entry {
  return list?.entries.find(({ text }) => text === word) ??
    list?.entries.find(({ text }) => lettersOf(language, text) === word) ?? { text: word };
}
