import type { VNode } from "preact";
import { type Entry, MAX_LENGTH } from "../../../rules/spelling_list.ts";
import { t } from "../../platform/messages.ts";

/** More rows than this would slow the typing. */
const MAX_ROWS = 200;

interface NoteFieldsProps {
  readonly entries: readonly Entry[];
  readonly language: string;
  /** Told of an entry's text, with the one field that changed. */
  onChange(note: Entry): void;
}

/** A clue and a sentence for each entry, as they were pasted or to be typed. */
export function NoteFields({ entries, language, onChange }: NoteFieldsProps): VNode {
  const field = (entry: Entry, name: "clue" | "sentence", placeholder: string, label: string) => (
    <input
      type="text"
      aria-label={label}
      placeholder={placeholder}
      maxLength={MAX_LENGTH.note}
      value={entry[name] ?? ""}
      onInput={(event) => onChange({ text: entry.text, [name]: event.currentTarget.value })}
    />
  );
  return (
    <div class="stack">
      <h2>{t("Clues and sentences")}</h2>
      <p class="hint">
        {t(
          "Both are optional. A sentence is said after its word, and tells apart words that sound alike.",
        )}
      </p>
      {entries.slice(0, MAX_ROWS).map((entry) => (
        <div key={entry.text} class="note-fields">
          <b lang={language} translate={false}>{entry.text}</b>
          {field(entry, "clue", t("Clue"), t("Clue for {word}", { word: entry.text }))}
          {field(entry, "sentence", t("Sentence"), t("Sentence for {word}", { word: entry.text }))}
        </div>
      ))}
      {entries.length > MAX_ROWS && (
        <p class="hint">{t("For the other words, put the clue after a dash in the list.")}</p>
      )}
    </div>
  );
}
