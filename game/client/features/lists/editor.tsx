import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { NamedWords } from "../../../formats/list_link.ts";
import { LONGEST_LIST_NAME } from "../../../formats/saves/own_lists.ts";
import { writeWordList } from "../../../formats/word_list/write.ts";
import { goBack } from "../../platform/navigation.ts";
import { newId } from "../../platform/new_id.ts";
import { Button } from "../../ui/button.tsx";
import { Panel } from "../../ui/panel.tsx";
import { messageOf, plural } from "../../ui/wording.ts";
import type { Reading, ReadList } from "./reading.ts";
import { ReadingReport } from "./reading_report.tsx";
import { saveList } from "./store.ts";
import { useReading } from "./use_reading.ts";

/** A text box with more than this in it would freeze the page. */
const MOST_EDITED_CHARACTERS = 200_000;

export interface Draft extends NamedWords {
  /** The saved list that this one replaces. */
  readonly id?: string;
}

interface EditorProps {
  readonly draft: Draft;
  readonly onSaved: () => void;
}

/** Takes a list by pasting, picking or dropping, and shows how it was read before saving it. */
export function ListEditor({ draft, onSaved }: EditorProps): VNode {
  const name = useSignal(draft.name);
  const source = useSignal<File | string>(writeWordList(draft.words));
  const columns = useSignal<readonly number[] | undefined>(undefined);
  const saveError = useSignal("");
  const reading = useReading(source.value, columns.value);
  const list = reading.status === "read" ? reading.list : undefined;
  const fileName = source.value instanceof File
    ? source.value.name.replace(/\.\w+$/, "")
    : undefined;
  const suggestedName = (list?.title ?? fileName ?? "My list").slice(0, LONGEST_LIST_NAME);

  const isGiven = !draft.id && draft.words.length > 0;

  function take(next: File | string | undefined): void {
    if (next === undefined) return;
    source.value = next;
    columns.value = undefined;
    saveError.value = "";
  }

  function save({ words, size, compiled }: ReadList): void {
    const named = { id: draft.id ?? newId(), name: name.value.trim() || suggestedName };
    try {
      saveList(compiled ? { ...named, size, compiled } : { ...named, words: [...words] });
      onSaved();
    } catch (error) {
      saveError.value = messageOf(error);
    }
  }

  return (
    <div
      onDragOver={(event) => event.dataTransfer?.types.includes("Files") && event.preventDefault()}
      onDrop={(event) => {
        const file = event.dataTransfer?.files[0];
        if (file) event.preventDefault();
        take(file);
      }}
    >
      <Panel
        title={draft.id ? "Edit list" : isGiven ? "Save this list?" : "New list"}
        class="wide tall"
        onBack={goBack}
        actions={
          <Button
            primary
            icon="check"
            disabled={!list?.size}
            onClick={() => list && save(list)}
          >
            Save list
          </Button>
        }
      >
        <div class="columns">
          <div class="stack">
            <label class="field">
              List name
              <input
                type="text"
                maxLength={LONGEST_LIST_NAME}
                placeholder={suggestedName}
                value={name.value}
                onInput={(event) => name.value = event.currentTarget.value}
              />
            </label>
            <Source isFirst={!isGiven} source={source.value} onChange={take} />
          </div>
          <div class="stack">
            <div role="status">
              {saveError.value ? <p class="fault">{saveError}</p> : <Status reading={reading} />}
            </div>
            {list && <ReadingReport list={list} onColumns={(chosen) => columns.value = chosen} />}
          </div>
        </div>
      </Panel>
    </div>
  );
}

interface SourceProps {
  /** Whether typing comes first. On a tablet, the focus would raise a keyboard over a given list. */
  readonly isFirst: boolean;
  readonly source: File | string;
  readonly onChange: (source: File | string | undefined) => void;
}

function Source({ isFirst, source, onChange }: SourceProps): VNode {
  const isEditable = typeof source === "string" && source.length <= MOST_EDITED_CHARACTERS;
  return (
    <>
      {isEditable
        ? (
          <label class="field">
            Words
            <textarea
              data-first-focus={isFirst || undefined}
              rows={9}
              spellcheck={false}
              autocapitalize="off"
              placeholder="Type or paste them, in any form. Or drop a file here."
              value={source}
              onInput={(event) => onChange(event.currentTarget.value)}
              onPaste={(event) => {
                const text = event.clipboardData?.getData("text") ?? "";
                if (text.length <= MOST_EDITED_CHARACTERS) return;
                event.preventDefault();
                onChange(`${source}\n${text}`.trimStart());
              }}
            />
          </label>
        )
        : (
          <p>
            {typeof source === "string" ? "This list is too long to edit here." : (
              <>
                From the file <b>{source.name}</b>.
              </>
            )}{" "}
            <button type="button" class="link" onClick={() => onChange("")}>
              Type a list instead
            </button>
          </p>
        )}
      <label class="field">
        Or choose a text or CSV file
        <input type="file" onChange={(event) => onChange(event.currentTarget.files?.[0])} />
      </label>
    </>
  );
}

function Status({ reading }: { readonly reading: Reading }): VNode {
  if (reading.status === "failed") return <p class="fault">{reading.message}</p>;
  if (reading.status === "working") {
    return <progress aria-label={reading.step} value={reading.done} />;
  }
  const { size, leftOut } = reading.list;
  return (
    <h2>
      {plural(size, "word")}{" "}
      taken{leftOut.length > 0 && `, ${leftOut.length.toLocaleString("en")} left out`}
    </h2>
  );
}
