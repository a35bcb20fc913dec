import * as v from "valibot";
import { DEFAULT_LANGUAGE } from "../../rules/language.ts";
import type { Entry, SpellingList } from "../../rules/spelling_list.ts";
import { listOf, type SaveFormat } from "../save.ts";

const ENTRY = v.object({
  text: v.string(),
  clue: v.optional(v.string()),
  sentence: v.optional(v.string()),
  say: v.optional(v.string()),
});

const NAMED = {
  id: v.string(),
  name: v.string(),
  language: v.string(),
  ignoreAccents: v.optional(v.boolean()),
  ignoreCapitals: v.optional(v.boolean()),
};

const LIST = v.union([
  /** In the order given. An entry with no clue or sentence is just its text. */
  v.object({ ...NAMED, words: v.array(v.union([v.string(), ENTRY])) }),
  /** A list too long to keep as text: its compiled dictionary file, in base64. */
  v.object({ ...NAMED, size: v.number(), compiled: v.string() }),
]);

export type OwnList = v.InferOutput<typeof LIST>;
export type TextList = Extract<OwnList, { words: unknown }>;

export const OWN_LISTS: SaveFormat<OwnList[]> = {
  name: "lists",
  schema: v.optional(v.array(LIST), []),
  migrations: [
    (lists) =>
      Array.isArray(lists) ? lists.map((list) => ({ ...list, language: DEFAULT_LANGUAGE })) : lists,
  ],
};

export const MAX_BYTES = { lists: 2_000_000, drafts: 420_000 };

export function listSize(list: OwnList): number {
  return "words" in list ? list.words.length : list.size;
}

export function toTextList(id: string, list: SpellingList): TextList {
  const words = list.entries.map(({ text, clue, sentence, say }) =>
    clue || sentence || say
      ? { text, ...clue && { clue }, ...sentence && { sentence }, ...say && { say } }
      : text
  );
  return { id, ...headOf(list), words };
}

export function toSpellingList(list: TextList): SpellingList {
  const entries = list.words.map((word): Entry => typeof word === "string" ? { text: word } : word);
  return { ...headOf(list), entries };
}

type Head = Omit<SpellingList, "entries">;

function headOf({ name, language, ignoreAccents, ignoreCapitals }: Head): Head {
  return {
    name,
    language,
    ...ignoreAccents && { ignoreAccents },
    ...ignoreCapitals && { ignoreCapitals },
  };
}

/** All that is in the editor. */
const DRAFT = v.object({
  /** The id of the list that is being edited, or empty for a new one. */
  id: v.string(),
  name: v.string(),
  language: v.string(),
  text: v.string(),
  /** The teacher's answers to the reader's guesses. */
  choices: v.object({
    hasHeading: v.optional(v.boolean()),
    splitsAtSpaces: v.optional(v.boolean()),
    notesAreWords: v.optional(v.boolean()),
    joinsSyllables: v.optional(v.boolean()),
    roles: v.optional(v.array(v.picklist(["word", "clue", "sentence", "group", "ignore"]))),
    wordLines: v.optional(v.array(v.number())),
  }),
  /** Whether to save a list for each week or group. */
  inParts: v.optional(v.boolean()),
  /** Clues and sentences from the editor's own fields, which overrule those in the text. */
  notes: v.array(ENTRY),
});

export type ListDraft = v.InferOutput<typeof DRAFT>;

/** Typing that has not been saved yet. */
export const LIST_DRAFTS: SaveFormat<ListDraft[]> = listOf("list-drafts", DRAFT);
