/**
 * What is typed in the editor's own fields. It overrules the list's text, until the text itself
 * says something new of that word.
 */
import { compare } from "../../../rules/compare.ts";
import type { Entry } from "../../../rules/spelling_list.ts";

interface List {
  readonly entries: readonly Entry[];
  /** The words of the dictionary that were taken out of it. */
  readonly removed?: readonly string[];
}

const FIELDS = ["clue", "sentence", "say"] as const;
/** With more words than this gone at once, it is another list and no correction. */
const MAX_CORRECTED = 20;

/** A change of capital or of apostrophe leaves an entry its notes. */
function keyOf({ text }: Entry): string {
  return text.toLowerCase().replace(/[‘’]/g, "'");
}

function byKey(entries: readonly Entry[]): Map<string, Entry> {
  return new Map(entries.map((entry) => [keyOf(entry), entry]));
}

/** Letters that stand for one sound. */
const ALIKE = /^(?:[aeiouy]{2}|[ckqsz]{2})$/;
const LETTERS_PER_MISTAKE = 5;

/**
 * `freind` and `friend`, or `ecole` and `école`, but not `house` and `mouse`. If `before` is a word
 * itself, other letters make another word, however alike: `quiet` and `quite`.
 */
function isCorrection(before: Entry, after: Entry, isWord: boolean): boolean {
  const plain = (entry: Entry) => keyOf(entry).normalize("NFD").replace(/\P{L}/gu, "");
  const [old, now] = [plain(before), plain(after)];
  if (isWord) return old === now;
  const mistakes = compare(old, now).filter(({ kind }) => kind !== "right");
  if (mistakes.length === 2 && [...old].sort().join() === [...now].sort().join()) return true;
  return mistakes.length * LETTERS_PER_MISTAKE <= Math.max(old.length, now.length) &&
    mistakes.every((step) => step.kind !== "wrong" || ALIKE.test(step.typed + step.wanted));
}

/** A list's entries with what was typed for them, or for the misspelling that they correct. */
export function withNotes({ entries, removed = [] }: List, notes: readonly Entry[]): Entry[] {
  const [typed, present] = [byKey(notes), byKey(entries)];
  const gone = notes.filter((note) =>
    !present.has(keyOf(note)) && FIELDS.some((name) => note[name])
  );
  const corrected = (entry: Entry) =>
    gone.findLast((note) => isCorrection(note, entry, removed.includes(note.text)));
  return entries.map((entry) => {
    const own = typed.get(keyOf(entry));
    if (own) return { ...entry, ...own, text: entry.text };
    return { ...gone.length <= MAX_CORRECTED && corrected(entry), ...entry };
  });
}

/** `notes` with one for each entry, so that none can later pass for another's correction. */
export function forEvery(list: List, notes: readonly Entry[]): Entry[] {
  const inherited = withNotes(list, notes).map((noted, at) => without(noted, list.entries[at]));
  return [...byKey([...inherited, ...notes]).values()];
}

/** `notes` with the fields of `change` in place of any earlier ones for its entry. */
export function changeNote(notes: readonly Entry[], list: List, change: Entry): Entry[] {
  return forEvery(list, notes).map((note) =>
    keyOf(note) === keyOf(change) ? { ...note, ...change } : note
  );
}

/** `note` without the fields that `entry` has. */
function without(note: Entry, entry: Partial<Entry> = {}): Entry {
  const kept = FIELDS.filter((name) => name in note && !entry[name]);
  return { ...Object.fromEntries(kept.map((name) => [name, note[name]])), text: note.text };
}

/** `notes` without those that the text gave anew, as its entries went from `before` to `after`. */
export function dropRetyped(
  notes: readonly Entry[],
  before: readonly Entry[],
  after: readonly Entry[],
): Entry[] {
  const [old, now] = [byKey(before), byKey(after)];
  return notes.map((note) => {
    const [was, is] = [old.get(keyOf(note)), now.get(keyOf(note))];
    const changed = FIELDS.filter((name) => is?.[name] !== was?.[name]);
    return without(note, Object.fromEntries(changed.map((name) => [name, is?.[name]])));
  });
}
