import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { languageOf, LANGUAGES } from "../../../rules/language.ts";
import { rich, t } from "../../platform/messages.ts";

interface LanguageFieldProps {
  readonly value: string;
  readonly onChange: (code: string) => void;
  /** The label is for screen readers alone, and there is no hint. */
  readonly bare?: boolean;
}

/** The language of the words. Each goes by its own name, so that its speakers find it. */
export function LanguageField({ value, onChange, bare }: LanguageFieldProps): VNode {
  const id = useId();
  return (
    <div class="field language-field">
      <label for={id} class={bare ? "unseen" : undefined}>{t("Language of the words")}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {LANGUAGES.map(({ code, name }) => (
          <option key={code} value={code} lang={code} translate={false}>{name}</option>
        ))}
      </select>
      {!bare && <KeysHint language={value} />}
    </div>
  );
}

/** More stand-ins than this are a whole keyboard layout, which no hint can teach. */
const MAX_KEYS_TOLD = 5;

/** How to type the letters that a US keyboard lacks. */
function KeysHint({ language }: { readonly language: string }): VNode | null {
  const { keys } = languageOf(language);
  if (keys.length === 0 || keys.length > MAX_KEYS_TOLD) return null;
  const pairs = keys.map(({ key, letter }, index) => (
    <span key={key} translate={false}>
      {index > 0 && ", "}
      <kbd>{key}</kbd>&nbsp;({letter.toUpperCase()})
    </span>
  ));
  return (
    <p class="hint keys-hint">
      {rich("On an English keyboard, press {keys}.", { keys: <span key="keys">{pairs}</span> })}
    </p>
  );
}
