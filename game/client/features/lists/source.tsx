import type { VNode } from "preact";
import { t } from "../../platform/messages.ts";
import { MAX_EDITED_CHARACTERS } from "./draft.ts";

interface SourceProps {
  readonly text: string;
  onText(text: string): void;
  onFile(file: File): void;
}

/** Where a list's text is typed, pasted or picked. */
export function Source({ text, onText, onFile }: SourceProps): VNode {
  return (
    <>
      {text.length <= MAX_EDITED_CHARACTERS
        ? (
          <label class="field">
            {t("Words")}
            <textarea
              data-first-focus
              class="editor-words"
              rows={7}
              spellcheck={false}
              autocapitalize="off"
              placeholder={t("Type or paste them, in any form. Put a clue after a dash.")}
              value={text}
              onInput={(event) => onText(event.currentTarget.value)}
              onPaste={(event) => {
                const pasted = event.clipboardData?.getData("text") ?? "";
                if (pasted.length <= MAX_EDITED_CHARACTERS) return;
                event.preventDefault();
                onText(`${text}\n${pasted}`.trimStart());
              }}
            />
          </label>
        )
        : (
          <p>
            {t("This list is too long to edit here.")}{" "}
            <button type="button" class="link" onClick={() => onText("")}>
              {t("Type a list instead")}
            </button>
          </p>
        )}
      <label class="field">
        {t("Or choose a Word, Excel, PDF or text file")}
        <input
          type="file"
          onChange={({ currentTarget: input }) => {
            if (input.files?.[0]) onFile(input.files[0]);
            // Or choosing the same file again, once it is mended, would go unnoticed.
            input.value = "";
          }}
        />
      </label>
    </>
  );
}
