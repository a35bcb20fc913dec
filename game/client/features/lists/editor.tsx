import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { firstThatFit } from "../../../formats/save.ts";
import {
  LIST_DRAFTS,
  type ListDraft,
  MAX_BYTES,
  type OwnList,
  toTextList,
} from "../../../formats/saves/own_lists.ts";
import { MAX_LENGTH, type SpellingList, tidyListName } from "../../../rules/spelling_list.ts";
import { listText, t } from "../../platform/messages.ts";
import { goBack } from "../../platform/navigation.ts";
import { newId } from "../../platform/new_id.ts";
import { Stored } from "../../platform/storage/stored.ts";
import { Button, LinkButton } from "../../ui/controls/button.tsx";
import { TextField, Toggle } from "../../ui/controls/fields.tsx";
import { messageOf } from "../../ui/error_text.ts";
import { Panel } from "../../ui/panels/panel.tsx";
import { ListLanguage, MAX_EDITED_CHARACTERS, NoteFields, Source } from "./editor_fields.tsx";
import { changeNote, dropRetyped, forEvery, withNotes } from "./notes.ts";
import { Preview } from "./preview.tsx";
import type { ReadList } from "./reader_worker.ts";
import { faultText, readFile, useReading } from "./reading.ts";
import { saveList } from "./store.ts";

/** What is in the editor is stored until its list is saved, so Esc or a reload loses no typing. */
const drafts = new Stored(LIST_DRAFTS);

/** `list`, set out so that it reads back as it is. */
function draftOf(id: string, { name, language, entries }: SpellingList): ListDraft {
  const text = entries.map((entry) => entry.text).join("\n");
  const wordLines = entries.flatMap(({ text }, index) =>
    index === 0 || text.includes(" ") ? [index + 1] : []
  );
  const choices = entries.length > 0 ? { splitsAtSpaces: false, wordLines } : {};
  return { id, name, language, text, choices, notes: [...entries] };
}

function dropDraft(id: string): void {
  drafts.update((all) => all.filter((draft) => draft.id !== id));
}

function saveDraft(draft: ListDraft): void {
  if (draft.text.length > MAX_EDITED_CHARACTERS || !(draft.text || draft.name)) {
    return dropDraft(draft.id);
  }
  drafts.update((all) =>
    firstThatFit([draft, ...all.filter(({ id }) => id !== draft.id)], MAX_BYTES.drafts)
  );
}

interface EditorProps {
  readonly list: SpellingList;
  /** The id of the saved list that this one replaces. */
  readonly id?: string;
}

/** Takes a list by pasting, picking or dropping, and shows how it was read before saving it. */
export function ListEditor({ list, id }: EditorProps): VNode {
  const draftId = id ?? "";
  const stored = drafts.value.find((draft) => draft.id === draftId);
  const isRestored = useSignal(stored !== undefined);
  const fresh = useMemo(() => draftOf(draftId, list), [list]);
  const draft = useSignal(stored ?? fresh);
  const fileName = useSignal("");
  const isOpeningFile = useSignal(false);
  const error = useSignal("");
  const { name, language, text, choices, notes } = draft.value;
  const reading = useReading(draft.value, (before, after) => {
    const { notes } = draft.value;
    const kept = dropRetyped(notes, before.entries, after.entries);
    if (JSON.stringify(kept) !== JSON.stringify(notes)) change({ notes: kept });
  });
  const last = reading.list;
  const ready = reading.done === undefined && !isOpeningFile.value ? last : undefined;
  const suggestedName = (last?.title ?? (fileName.value || t("My list"))).slice(0, MAX_LENGTH.name);
  // An edit stays one list, since its name and its marking belong to the whole.
  const parts = id ? [] : last?.parts ?? [];
  const inParts = parts.length > 0 && draft.value.inParts === true;

  function change(changes: Partial<ListDraft>): void {
    saveDraft(draft.value = { ...draft.value, ...changes });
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
    try {
      change({ text: await readFile(file), choices: {}, inParts: false });
      fileName.value = file.name.replace(/\.\w+$/, "");
    } catch (cause) {
      error.value = messageOf(cause);
    }
    isOpeningFile.value = false;
  }

  function discard(): void {
    dropDraft(draftId);
    draft.value = fresh;
    isRestored.value = false;
  }

  function listsOf(read: ReadList): OwnList[] {
    const { size, compiled } = read;
    function head(partName = ""): { name: string; language: string } {
      const whole = [name.trim(), partName].filter(Boolean).join(" – ") || suggestedName;
      return { name: tidyListName(whole).slice(0, MAX_LENGTH.name), language };
    }
    if (compiled) return [{ ...head(), id: id ?? newId(), size, compiled }];
    const typed = forEvery(read, notes);
    return (inParts ? parts : [{ ...read, name: "" }]).map((part) =>
      toTextList(id ?? newId(), { ...head(part.name), entries: withNotes(part, typed) })
    );
  }

  function save(read: ReadList): void {
    try {
      // Each goes to the top of My lists, so the last is saved first.
      const areSaved = listsOf(read).reverse().map((list) => saveList(list));
      // The draft may be the only copy that a reload would find.
      if (areSaved.every(Boolean)) dropDraft(draftId);
      goBack();
    } catch (cause) {
      error.value = messageOf(cause);
    }
  }

  const fault = error.value || reading.fault && faultText(reading.fault);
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
            <LinkButton onClick={discard}>{t("Discard it")}</LinkButton>
          </p>
        )}
        <div class="columns">
          <div class="stack">
            <div class="editor-head">
              <TextField
                label={t("List name")}
                maxLength={MAX_LENGTH.name}
                placeholder={suggestedName}
                value={name}
                onChange={(name) => change({ name })}
              />
              <ListLanguage value={language} onChange={(language) => change({ language })} />
            </div>
            <Source value={text} onChange={changeText} onFile={takeFile} />
          </div>
          <div class="stack">
            <div role="status" class="editor-status">
              {fault
                ? <p class="fault">{fault}</p>
                : ready
                ? <h2>{countText(ready)}</h2>
                : <progress aria-label={t("Reading")} value={reading.done} />}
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
          </div>
        </div>
        {last && last.size > 0 && !last.compiled && (
          <NoteFields
            entries={withNotes(last, notes)}
            language={language}
            onChange={(note) => change({ notes: changeNote(notes, last, note) })}
          />
        )}
      </Panel>
    </div>
  );
}

function countText({ size, leftOut: { length } }: ReadList): string {
  return length === 0
    ? t("{size, plural, one {# word} other {# words}} taken", { size })
    : t("{size, plural, one {# word} other {# words}} taken, {length, number} left out", {
      size,
      length,
    });
}
