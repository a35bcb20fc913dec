import { OWN_LISTS, type OwnList } from "../../../formats/saves/own_lists.ts";
import { MAX_OWN_WORDS } from "../../../rules/settings.ts";
import { loadEdition } from "../../platform/edition.ts";
import { Stored } from "../../platform/stored.ts";

/** Browsers keep about five million characters for a site, and the other saves need room too. */
const MOST_STORED_CHARACTERS = 2_000_000;

export const ownLists = new Stored(OWN_LISTS);

/** Adds a list, or replaces the one with its id. Throws if there is no room for it. */
export function saveList(list: OwnList): void {
  ownLists.update((lists) => {
    const updated = [list, ...lists.filter(({ id }) => id !== list.id)];
    if (JSON.stringify(updated).length > MOST_STORED_CHARACTERS) {
      throw new Error(
        "Your lists would take more than the 2 MB that there is room for. Shorten this one, or delete another.",
      );
    }
    return updated;
  });
}

export function deleteList(list: OwnList): void {
  ownLists.update((lists) => lists.filter(({ id }) => id !== list.id));
}

export async function wordsOf(list: OwnList): Promise<readonly string[]> {
  if ("words" in list) return list.words;
  const { engine } = await loadEdition();
  return engine.open(Uint8Array.from(atob(list.compiled), (byte) => byte.charCodeAt(0))).words();
}

/** The words for one run: all of them, or of a very long list an even sample that differs each time. */
export async function wordsToPractise(list: OwnList): Promise<string[]> {
  const words = await wordsOf(list);
  const stride = Math.ceil(words.length / MAX_OWN_WORDS);
  const offset = Math.floor(Math.random() * stride);
  return words.filter((_, index) => index % stride === offset);
}
