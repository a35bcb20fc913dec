import { bytesOf } from "../../../formats/save.ts";
import {
  MAX_BYTES,
  OWN_LISTS,
  type OwnList,
  toSpellingList,
  toTextList,
} from "../../../formats/saves/own_lists.ts";
import type { Card } from "../../../formats/saves/practice.ts";
import {
  type Entry,
  lettersOf,
  MAX_ENTRIES,
  type SpellingList,
} from "../../../rules/spelling_list.ts";
import { t } from "../../platform/messages.ts";
import { newId } from "../../platform/new_id.ts";
import { Stored } from "../../platform/storage/stored.ts";
import { loadEdition } from "../../platform/words/edition.ts";
import { spellingsOf } from "../../platform/words/spellings.ts";

/** The most characters of words, clues and sentences in one replay or one link. */
const MAX_CARRIED_CHARACTERS = 100_000;

export type ListMarking = Pick<SpellingList, "ignoreAccents" | "ignoreCapitals">;

export const ownLists = new Stored(OWN_LISTS);

function isSame(first: OwnList, second: OwnList): boolean {
  const content = (list: OwnList) =>
    JSON.stringify([list.name, list.language, "words" in list ? list.words : list.compiled]);
  return content(first) === content(second);
}

/**
 * Puts a list first, in place of the one with its id. A new list that the device has already is
 * not doubled. Throws if that passes the limit, and returns false if the browser will not save it.
 */
export function saveList(list: OwnList): boolean {
  function withList(lists: OwnList[]): OwnList[] {
    // The editor knows nothing of how a list is marked.
    const { id, ignoreAccents, ignoreCapitals } = lists.find(({ id }) => id === list.id) ??
      lists.find((old) => isSame(old, list)) ?? list;
    return [
      { ignoreAccents, ignoreCapitals, ...list, id },
      ...lists.filter((old) => old.id !== id),
    ];
  }
  const lists = ownLists.refresh().peek();
  // Lists that are already over the limit can still be shortened.
  const limit = Math.max(MAX_BYTES.lists, bytesOf(JSON.stringify(lists)));
  if (bytesOf(JSON.stringify(withList(lists))) > limit) {
    throw new Error(t(
      "Your lists would take more than the 2 MB that there is room for. Shorten this one, or delete another.",
    ));
  }
  // Asks the browser not to clear this site's storage. Plain HTTP has no way to.
  navigator.storage?.persist?.().catch(() => {});
  return ownLists.update(withList);
}

/** The lists that a reload would lose, or find as they were before an edit. */
export function unsavedLists(): OwnList[] {
  if (ownLists.isSaved) return [];
  const { saved, value } = ownLists;
  return value.filter((list) => !saved.some((old) => isSame(old, list)));
}

/** Returns its id. */
export function addList(list: SpellingList): string {
  const id = idOf(list) ?? newId();
  saveList(toTextList(id, list));
  return id;
}

/** The id of the saved list that has the same name and words. */
export function idOf(list: SpellingList): string | undefined {
  const wanted = toTextList("", list);
  return ownLists.value.find((old) => isSame(old, wanted))?.id;
}

export function setMarking(id: string, marking: ListMarking): void {
  ownLists.update((lists) => lists.map((list) => list.id === id ? { ...list, ...marking } : list));
}

export function deleteList(list: OwnList): void {
  ownLists.update((lists) => lists.filter(({ id }) => id !== list.id));
}

/** Every entry of a list. A compiled one has only their plain letters, so only those are marked. */
export async function openList(list: OwnList): Promise<SpellingList> {
  if ("words" in list) return toSpellingList(list);
  const { engine } = await loadEdition();
  const words = engine.open(Uint8Array.from(atob(list.compiled), (byte) => byte.charCodeAt(0)))
    .words();
  return toSpellingList({ ...list, words, ignoreAccents: true, ignoreCapitals: true });
}

/** Into how many parts a list must be cut for each to fit in a run or a link. */
export function partsIn(entries: readonly Entry[]): number {
  const characters = entries.reduce(
    (sum, { text, clue = "", sentence = "", say = "" }) =>
      sum + (text + clue + sentence + say).length,
    0,
  );
  return Math.ceil(Math.max(entries.length / MAX_ENTRIES, characters / MAX_CARRIED_CHARACTERS));
}

/** The list for one run: all of it, or of a very long one an even sample that differs each time. */
export function sampleOf(list: SpellingList): SpellingList {
  const stride = partsIn(list.entries);
  const offset = Math.floor(Math.random() * stride);
  return { ...list, entries: list.entries.filter((_, index) => index % stride === offset) };
}

/** The saved list from which a run took `sample`, if that list is too long for a run. */
export async function longListOf(
  sample: SpellingList,
): Promise<{ list: SpellingList; id: string } | undefined> {
  for (const own of namesakesOf(sample)) {
    const list = await openList(own);
    const isLong = partsIn(list.entries) > 1 || "compiled" in own;
    if (isLong && countShared(sample, list) === sample.entries.length) return { list, id: own.id };
  }
}

/**
 * Whether a run on `played` was a run on `list`. A replay has a list's name and words but no id, and
 * the list may have been edited since. So it needs most of the words, and no namesake to fit better.
 */
export function isRunOn(played: SpellingList, list: SpellingList): boolean {
  if (!isNamesake(played, list) || countShared(played, list) * 2 < played.entries.length) {
    return false;
  }
  function fit(other: SpellingList): number {
    const shared = countShared(played, other);
    return shared / (played.entries.length + other.entries.length - shared);
  }
  return namesakesOf(list).every((own) =>
    !("words" in own) || fit(toSpellingList(own)) <= fit(list)
  );
}

function isNamesake(first: SpellingList, second: SpellingList | OwnList): boolean {
  return first.name === second.name && first.language === second.language;
}

function namesakesOf(list: SpellingList): OwnList[] {
  return ownLists.value.filter((own) => isNamesake(list, own));
}

/** How many of the words of `part` are in `list`. */
function countShared(part: SpellingList, list: SpellingList): number {
  const texts = new Set(part.entries.map(({ text }) => text));
  return list.entries.filter(({ text }) => texts.delete(text)).length;
}

export async function listToPlay(own: OwnList): Promise<SpellingList> {
  return sampleOf(await openList(own));
}

/** The word book's cards as entries. One that has only its tiles is looked for in the device's lists. */
export function entriesOfCards(cards: readonly Card[], language: string): Promise<Entry[]> {
  const known = ownLists.value
    .flatMap((list) =>
      "words" in list && list.language === language ? toSpellingList(list).entries : []
    )
    .map((entry) => [lettersOf(language, entry.text), entry] as const);
  const byLetters = new Map(known.reverse());
  return Promise.all(cards.map(async ({ word, notes }) => {
    if (notes) return { text: word, ...notes };
    return byLetters.get(word) ?? { text: (await spellingsOf(word, language))[0] ?? word };
  }));
}
