import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { type Entry, MAX_LENGTH } from "../../../rules/spelling_list.ts";
import { t } from "../../platform/messages.ts";
import { speak, stopSpeaking, useHasVoice } from "../../platform/speech.ts";
import { toSpeech } from "../../play/list_words/entry_text.ts";
import { VoiceField } from "../../play/spelling/comfort.tsx";
import { Button } from "../../ui/controls/button.tsx";

/** More rows than this would slow the typing. */
const MAX_ROWS = 200;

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
    <input
      type="text"
      aria-label={label}
      placeholder={placeholder}
      spellcheck={name === "say" ? false : undefined}
      maxLength={name === "say" ? MAX_LENGTH.say : MAX_LENGTH.note}
      value={entry[name] ?? ""}
      onInput={(event) => {
        showsSay.value ||= name === "say";
        onChange({ text: word, [name]: event.currentTarget.value });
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
