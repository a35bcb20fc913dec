/** What is in the editor. It is stored until the list is saved, so Esc or a reload loses no typing. */
import { firstThatFit } from "../../../formats/save.ts";
import { LIST_DRAFTS, type ListDraft, MAX_BYTES } from "../../../formats/saves/own_lists.ts";
import type { SpellingList } from "../../../rules/spelling_list.ts";
import { Stored } from "../../platform/storage/stored.ts";

/** A text box with more than this in it would freeze the page. */
export const MAX_EDITED_CHARACTERS = 200_000;

const drafts = new Stored(LIST_DRAFTS);

/** `list`, set out so that it reads back as it is. */
export function draftOf(id: string, { name, language, entries }: SpellingList): ListDraft {
  const text = entries.map((entry) => entry.text).join("\n");
  const wordLines = entries.flatMap(({ text }, index) =>
    index === 0 || text.includes(" ") ? [index + 1] : []
  );
  const choices = entries.length > 0 ? { splitsAtSpaces: false, wordLines } : {};
  return { id, name, language, text, choices, notes: [...entries] };
}

export function savedDraft(id: string): ListDraft | undefined {
  return drafts.value.find((draft) => draft.id === id);
}

export function dropDraft(id: string): void {
  drafts.update((all) => all.filter((draft) => draft.id !== id));
}

export function saveDraft(draft: ListDraft): void {
  if (draft.text.length > MAX_EDITED_CHARACTERS || !(draft.text || draft.name)) {
    return dropDraft(draft.id);
  }
  drafts.update((all) =>
    firstThatFit([draft, ...all.filter(({ id }) => id !== draft.id)], MAX_BYTES.drafts)
  );
}
