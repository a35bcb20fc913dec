import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { CODE_LENGTH, parseCode } from "../../../formats/api/codes.ts";
import { linkParameters } from "../../platform/link_parameters.ts";
import { t } from "../../platform/messages.ts";
import { messageOf } from "../error_text.ts";

interface CodeFormProps {
  /** Goes to what the code names, or throws an error that says why it could not. */
  find(code: string, link: URLSearchParams): Promise<void>;
}

export function CodeForm({ find }: CodeFormProps): VNode {
  const text = useSignal("");
  const refusal = useSignal<string | undefined>(undefined);
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    // A whole link may be pasted here too.
    const link = linkParameters({ search: "", hash: /#.*/s.exec(text.value)?.[0] ?? "" });
    const [named = text.value] = link.values();
    const code = parseCode(named);
    refusal.value = code ? await find(code, link).then(() => undefined, messageOf) : notACodeText();
  }
  return (
    <form class="row" onSubmit={submit}>
      <input
        class="code-field"
        type="text"
        aria-label={t("Code")}
        placeholder={t("Code")}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        aria-invalid={refusal.value !== undefined}
        value={text.value}
        onInput={(event) => text.value = event.currentTarget.value}
      />
      <button type="submit" class="button">{t("Find")}</button>
      {refusal.value && <p class="refusal" role="alert">{refusal.value}</p>}
    </form>
  );
}

export function notACodeText(): string {
  return t("That is not a code. A code has {length} consonants and digits.", {
    length: CODE_LENGTH,
  });
}
