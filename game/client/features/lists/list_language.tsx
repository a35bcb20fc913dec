import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { isLanguage, LANGUAGES } from "../../../rules/language.ts";
import { locale, t } from "../../platform/messages.ts";
import { languageName } from "../../play/spelling/comfort.tsx";

/** Languages that are spelt with letters, and that some device has a voice for. */
const OTHERS = (
  "af ar bg bn bs ca cs cy da el et eu fa fi ga gd gl gu he hi hr hu hy id is it ka kk kn ko la " +
  "lt lv mi mk ml mr ms mt nb ne nl pa pl pt-BR pt-PT ro ru sk sl so sq sr sv sw ta te th tl tr " +
  "uk ur uz vi zu"
).split(" ");

interface ListLanguageProps {
  readonly value: string;
  onChange(tag: string): void;
}

/** A list's language: one of ours, or any other, for which there are no tiles. */
export function ListLanguage({ value, onChange }: ListLanguageProps): VNode {
  const others = useMemo(
    () =>
      [...new Set([...OTHERS, value])].filter((tag) => !isLanguage(tag))
        .map((tag) => ({ tag, name: languageName(tag) }))
        .sort((first, second) => first.name.localeCompare(second.name, locale.value)),
    [value, locale.value],
  );
  return (
    <div class="field">
      <select
        aria-label={t("Language of the words")}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {LANGUAGES.map(({ code, name }) => (
          <option key={code} value={code} lang={code} translate={false}>{name}</option>
        ))}
        <optgroup label={t("Without the tile games")}>
          {others.map(({ tag, name }) => <option key={tag} value={tag}>{name}</option>)}
        </optgroup>
      </select>
    </div>
  );
}
