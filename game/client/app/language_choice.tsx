import type { VNode } from "preact";
import { INTERFACE_LANGUAGES, interfaceLanguage } from "../platform/interface_language.ts";
import { t, useLanguage } from "../platform/messages.ts";
import { prefer } from "../platform/preferences.ts";
import { Icon } from "../ui/icon.tsx";

/** Each language is named in its own words, so that it can be found from any other. */
export function LanguageChoice(): VNode {
  useLanguage();
  return (
    <div class="language-choice">
      <Icon name="globe" />
      <select
        aria-label={t("Language")}
        translate={false}
        value={interfaceLanguage.value}
        onChange={(event) => prefer({ locale: event.currentTarget.value })}
      >
        {Object.entries(INTERFACE_LANGUAGES).map(([code, { name }]) => (
          <option key={code} value={code} lang={code}>{name}</option>
        ))}
      </select>
    </div>
  );
}
