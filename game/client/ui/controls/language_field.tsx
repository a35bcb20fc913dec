import type { ComponentChildren, VNode } from "preact";
import { languageOf, LANGUAGES } from "../../../rules/language.ts";
import { rich, t } from "../../platform/messages.ts";
import { type FieldProps, Select } from "./fields.tsx";

/** More stand-ins than this are a whole keyboard layout, which no hint can teach. */
const MAX_KEYS_TOLD = 5;

type LanguageFieldProps = Pick<FieldProps<string>, "value" | "onChange" | "bare">;

/** The language of the words. Each goes by its own name, so that its speakers find it. */
export function LanguageField(props: LanguageFieldProps): VNode {
  return (
    <Select
      {...props}
      class="language-field"
      label={t("Language of the words")}
      options={LANGUAGES.map(({ code }) => code)}
      nameOf={(code) => languageOf(code).name}
      languageOf={(code) => code}
      hint={!props.bare && keysHint(props.value)}
    />
  );
}

/** How to type the letters that a US keyboard lacks. */
function keysHint(language: string): ComponentChildren {
  const { keys } = languageOf(language);
  if (keys.length === 0 || keys.length > MAX_KEYS_TOLD) return null;
  const pairs = keys.map(({ key, letter }, index) => (
    <span key={key} translate={false}>
      {index > 0 && ", "}
      <kbd>{key}</kbd>&nbsp;({letter.toUpperCase()})
    </span>
  ));
  return rich("On an English keyboard, press {keys}.", { keys: <span key="keys">{pairs}</span> });
}
