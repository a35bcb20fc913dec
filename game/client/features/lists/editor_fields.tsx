/** The editor's fields: a list's language, its text, and the notes on each of its words. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { isLanguage, LANGUAGES } from "../../../rules/language.ts";
import { type Entry, MAX_LENGTH } from "../../../rules/spelling_list.ts";
import { locale, t } from "../../platform/messages.ts";
import { speak, stopSpeaking, useHasVoice } from "../../platform/speech.ts";
import { toSpeech } from "../../play/list_words/entry_text.ts";
import { languageName, VoiceField } from "../../play/spelling/comfort.tsx";
import { Button, FileButton, LinkButton } from "../../ui/controls/button.tsx";
import { Select, TextField } from "../../ui/controls/fields.tsx";

/** Languages that are spelt with letters, and that some device has a voice for. */
const OTHERS = (
  "af ar bg bn bs ca cs cy da el et eu fa fi ga gd gl gu he hi hr hu hy id is it ka kk kn ko la " +
  "lt lv mi mk ml mr ms mt nb ne nl pa pl pt-BR pt-PT ro ru sk sl so sq sr sv sw ta te th tl tr " +
  "uk ur uz vi zu"
).split(" ");

/** A text box with more than this in it would freeze the page. */
export const MAX_EDITED_CHARACTERS = 200_000;
/** More rows of notes than this would slow the typing. */
const MAX_ROWS = 200;

interface FieldProps {
  readonly value: string;
  onChange(value: string): void;
}

/** One of our languages, or any other, for which there are no tiles. */
export function ListLanguage(props: FieldProps): VNode {
  const others = useMemo(
    () =>
      [...new Set([...OTHERS, props.value])].filter((tag) => !isLanguage(tag))
        .map((tag) => [tag, languageName(tag)] as const)
        .sort(([, first], [, second]) => first.localeCompare(second, locale.value)),
    [props.value, locale.value],
  );
  const names = new Map([...LANGUAGES.map(({ code, name }) => [code, name] as const), ...others]);
  return (
    <Select
      {...props}
      bare
      label={t("Language of the words")}
      options={[...names.keys()]}
      nameOf={(tag) => names.get(tag) ?? tag}
      groupOf={(tag) => isLanguage(tag) ? undefined : t("Without the tile games")}
      languageOf={(tag) => isLanguage(tag) ? tag : undefined}
    />
  );
}

/** Where a list's text is typed, pasted or picked. */
export function Source(
  { value, onChange, onFile }: FieldProps & { onFile(file: File): void },
): VNode {
  function paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= MAX_EDITED_CHARACTERS) return;
    event.preventDefault();
    onChange(`${value}\n${pasted}`.trimStart());
  }
  return (
    <>
      {value.length <= MAX_EDITED_CHARACTERS
        ? (
          <TextField
            value={value}
            onChange={onChange}
            onPaste={paste}
            data-first-focus
            verbatim
            label={t("Words")}
            class="editor-words"
            rows={7}
            autocapitalize="off"
            placeholder={t("Type or paste them, in any form. Put a clue after a dash.")}
          />
        )
        : (
          <p>
            {t("This list is too long to edit here.")}{" "}
            <LinkButton onClick={() => onChange("")}>{t("Type a list instead")}</LinkButton>
          </p>
        )}
      <FileButton onFile={onFile}>{t("Or choose a Word, Excel, PDF or text file")}</FileButton>
    </>
  );
}

interface NoteFieldsProps {
  readonly entries: readonly Entry[];
  readonly language: string;
  /** Told of an entry's text, with the one field that changed. */
  onChange(note: Entry): void;
}

/** Each entry's clue and sentence, as they were pasted or to be typed, and how it is said. */
export function NoteFields({ entries, language, onChange }: NoteFieldsProps): VNode {
  const hasVoice = useHasVoice(language);
  useEffect(() => stopSpeaking, []);
  return (
    <div class="stack">
      <h2>{t("Clues and sentences")}</h2>
      <p class="hint">
        {t(
          "Both are optional. A sentence is said after its word, and tells apart words that sound alike.",
        )}
      </p>
      <VoiceField language={language} />
      {entries.slice(0, MAX_ROWS).map((entry) => (
        <Row key={entry.text} {...{ entry, language, hasVoice, onChange }} />
      ))}
      {entries.length > MAX_ROWS && (
        <p class="hint">{t("For the other words, put the clue after a dash in the list.")}</p>
      )}
    </div>
  );
}

interface RowProps extends Omit<NoteFieldsProps, "entries"> {
  readonly entry: Entry;
  readonly hasVoice: boolean | undefined;
}

function Row({ entry, language, hasVoice, onChange }: RowProps): VNode {
  // Few words are said wrongly, so the field for that waits until the word has been heard.
  const showsSay = useSignal(false);
  const word = entry.text;
  const field = (name: "clue" | "sentence" | "say", placeholder: string, label: string) => (
    <TextField
      bare
      label={label}
      placeholder={placeholder}
      verbatim={name === "say"}
      maxLength={name === "say" ? MAX_LENGTH.say : MAX_LENGTH.note}
      value={entry[name] ?? ""}
      onChange={(value) => {
        showsSay.value ||= name === "say";
        onChange({ text: word, [name]: value });
      }}
    />
  );
  function hear(): void {
    showsSay.value = true;
    void speak(toSpeech({ text: word, say: entry.say || undefined }), language);
  }
  return (
    <div class="entry-notes">
      <div>
        {hasVoice && <Button icon="sound" label={t("Hear {word}", { word })} onClick={hear} />}
        <b lang={language} translate={false}>{word}</b>
      </div>
      {field("clue", t("Clue"), t("Clue for {word}", { word }))}
      {field("sentence", t("Sentence"), t("Sentence for {word}", { word }))}
      {(showsSay.value || entry.say) && (
        <label>
          <span class="hint">{t("Said wrongly? Write it as it sounds")}</span>
          {field("say", word, t("How {word} sounds", { word }))}
        </label>
      )}
    </div>
  );
}
