/** The language of the menus and messages. That of the words is another choice. */
import { computed } from "@preact/signals";
import { type Catalogue, setCatalogue } from "../messages.ts";
import { preferences } from "../storage/preferences.ts";

interface InterfaceLanguage {
  /** In its own words. */
  readonly name: string;
  readonly locale: string;
  load(): Promise<{ default: Catalogue }>;
}

const ENGLISH = { name: "English", locale: "en-GB", load: () => Promise.resolve({ default: {} }) };

export const INTERFACE_LANGUAGES: Readonly<Record<string, InterfaceLanguage>> = {
  en: ENGLISH,
  fr: {
    name: "Français",
    locale: "fr",
    load: () => import("../catalogues/fr.json", { with: { type: "json" } }),
  },
  es: {
    name: "Español",
    locale: "es",
    load: () => import("../catalogues/es.json", { with: { type: "json" } }),
  },
  de: {
    name: "Deutsch",
    locale: "de",
    load: () => import("../catalogues/de.json", { with: { type: "json" } }),
  },
};

/** The player's choice, or else the first of the browser's languages that we have. */
export const interfaceLanguage = computed(() =>
  [preferences.value.locale ?? "", ...navigator.languages]
    .map((tag) => tag.toLowerCase().replace(/-.*/, ""))
    .find((code) => Object.hasOwn(INTERFACE_LANGUAGES, code)) ?? "en"
);

/** Fetches a language's messages and shows them, unless another has been chosen meanwhile. */
export async function showInterfaceIn(code: string): Promise<void> {
  const { locale, load } = INTERFACE_LANGUAGES[code] ?? ENGLISH;
  const { default: catalogue } = await load();
  if (code !== interfaceLanguage.peek()) return;
  setCatalogue(locale, catalogue);
  document.documentElement.lang = code;
}
