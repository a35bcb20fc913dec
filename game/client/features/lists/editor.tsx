import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { type ListDraft, type OwnList, toTextList } from "../../../formats/saves/own_lists.ts";
import { MAX_LENGTH, type SpellingList, tidyListName } from "../../../rules/spelling_list.ts";
import { listText, t } from "../../platform/messages.ts";
import { goBack } from "../../platform/navigation.ts";
import { newId } from "../../platform/new_id.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Toggle } from "../../ui/controls/fields.tsx";
import { messageOf } from "../../ui/error_text.ts";
import { Panel } from "../../ui/panels/panel.tsx";
import { draftOf, dropDraft, keepDraft, keptDraft } from "./draft.ts";
import { ListLanguage } from "./list_language.tsx";
import { NoteFields } from "./note_fields.tsx";
import { changeNote, dropRetyped, forEvery, withNotes } from "./notes.ts";
import { LeftOutEntries, Preview } from "./preview.tsx";
import type { ReadList } from "./reading.ts";
import { Source } from "./source.tsx";
import { saveList } from "./store.ts";
import { readFile, useReading } from "./use_reading.ts";
import { failureText } from "./wording.ts";

interface EditorProps {
  readonly list: SpellingList;
  /** The id of the saved list that this one replaces. */
  readonly id?: string;
  readonly onSaved: () => void;
}

/** Takes a list by pasting, picking or dropping, and shows how it was read before saving it. */
export function ListEditor({ list, id, onSaved }: EditorProps): VNode {
  const draftId = id ?? "";
  const isRestored = useSignal(keptDraft(draftId) !== undefined);
  const draft = useSignal(keptDraft(draftId) ?? draftOf(draftId, list));
  const fileName = useSignal("");
  const isOpeningFile = useSignal(false);
  const error = useSignal("");
  const { name, language, text, choices, notes } = draft.value;
  const { reading, last } = useReading(draft.value, (before, after) => {
    const { notes } = draft.value;
    const kept = dropRetyped(notes, before.entries, after.entries);
    if (JSON.stringify(kept) !== JSON.stringify(notes)) change({ notes: kept });
  });
  const ready = reading.status === "read" && !isOpeningFile.value ? reading.list : undefined;
  const suggestedName = (last?.title ?? (fileName.value || t("My list"))).slice(0, MAX_LENGTH.name);
  // An edit stays one list, since its name and its marking belong to the whole.
  const parts = id ? [] : last?.parts ?? [];
  const inParts = parts.length > 0 && draft.value.inParts === true;

  function change(changes: Partial<ListDraft>): void {
    keepDraft(draft.value = { ...draft.value, ...changes });
    error.value = "";
  }

  /** With a new first line it is another list, which the old choices know nothing of. */
  function changeText(next: string): void {
    const [before, after] = [text, next].map((text) => text.slice(0, text.indexOf("\n") + 1));
    const { splitsAtSpaces } = choices;
    change({ text: next, choices: before === after ? choices : next ? { splitsAtSpaces } : {} });
  }

  async function takeFile(file: File): Promise<void> {
    isOpeningFile.value = true;
    const result = await readFile(file);
    isOpeningFile.value = false;
    if (result.status === "failed") return void (error.value = failureText(result));
    fileName.value = file.name.replace(/\.\w+$/, "");
    change({ text: result.text, choices: {}, inParts: false });
  }

  function discard(): void {
    dropDraft(draftId);
    draft.value = draftOf(draftId, list);
    isRestored.value = false;
  }

  function listsOf({ entries, size, compiled }: ReadList): OwnList[] {
    const head = (name: string) => ({
      name: tidyListName(name).slice(0, MAX_LENGTH.name),
      language,
    });
    const whole = head(name.trim() || suggestedName);
    if (compiled) return [{ ...whole, id: id ?? newId(), size, compiled }];
    if (!inParts) {
      return [toTextList(id ?? newId(), { ...whole, entries: withNotes(entries, notes) })];
    }
    const typed = forEvery(entries, notes);
    return parts.map((part) =>
      toTextList(newId(), {
        ...head([name.trim(), part.name].filter(Boolean).join(" – ") || suggestedName),
        entries: withNotes(part.entries, typed),
      })
    );
  }

  function save(read: ReadList): void {
    try {
      // Each goes to the top of My lists, so the last is saved first.
      const areKept = listsOf(read).reverse().map((list) => saveList(list));
      // The draft may be the only copy that a reload would find.
      if (areKept.every(Boolean)) dropDraft(draftId);
      onSaved();
    } catch (cause) {
      error.value = messageOf(cause);
    }
  }

  const fault = error.value || (reading.status === "failed" && failureText(reading));
  return (
    <div
      onDragOver={(event) => event.dataTransfer?.types.includes("Files") && event.preventDefault()}
      onDrop={(event) => {
        const file = event.dataTransfer?.files[0];
        if (!file) return;
        event.preventDefault();
        void takeFile(file);
      }}
    >
      <Panel
        title={id ? t("Edit list") : t("New list")}
        class="wide tall"
        onBack={goBack}
        actions={
          <Button
            primary
            icon="check"
            disabled={!ready?.size}
            onClick={() => ready && save(ready)}
          >
            {inParts ? t("Save {count, number} lists", { count: parts.length }) : t("Save list")}
          </Button>
        }
      >
        {isRestored.value && (
          <p class="hint centred">
            {t("Here is what you had typed and not saved.")}{" "}
            <button type="button" class="link" onClick={discard}>{t("Discard it")}</button>
          </p>
        )}
        <div class="columns">
          <div class="stack">
            <div class="editor-head">
              <label class="field">
                {t("List name")}
                <input
                  type="text"
                  maxLength={MAX_LENGTH.name}
                  placeholder={suggestedName}
                  value={name}
                  onInput={(event) => change({ name: event.currentTarget.value })}
                />
              </label>
              <ListLanguage value={language} onChange={(language) => change({ language })} />
            </div>
            <Source text={text} onText={changeText} onFile={takeFile} />
          </div>
          <div class="stack">
            <div role="status" class="editor-status">
              {fault ? <p class="fault">{fault}</p> : ready ? <Count {...ready} /> : (
                <progress
                  aria-label={t("Reading")}
                  value={reading.status === "working" ? reading.done : undefined}
                />
              )}
            </div>
            {parts.length > 0 && (
              <Toggle
                label={t("Make a list for each of these")}
                hint={
                  <span class="sample" translate={false}>
                    {listText(parts.map((part) => part.name || suggestedName))}
                  </span>
                }
                value={inParts}
                onChange={(inParts) => change({ inParts })}
              />
            )}
            {last && <Preview list={last} draft={draft.value} change={change} />}
            {last && <LeftOutEntries list={last} draft={draft.value} change={change} />}
          </div>
        </div>
        {last && last.size > 0 && !last.compiled && (
          <NoteFields
            entries={withNotes(last.entries, notes)}
            language={language}
            onChange={(note) => change({ notes: changeNote(notes, last.entries, note) })}
          />
        )}
      </Panel>
    </div>
  );
}

function Count({ size, leftOut: { length } }: ReadList): VNode {
  return (
    <h2>
      {length === 0
        ? t("{size, plural, one {# word} other {# words}} taken", { size })
        : t("{size, plural, one {# word} other {# words}} taken, {length, number} left out", {
          size,
          length,
        })}
    </h2>
  );
}
