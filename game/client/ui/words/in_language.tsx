import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { DEFAULT_LANGUAGE, languageOf } from "../../../rules/language.ts";
import { t } from "../../platform/messages.ts";
import { interfaceLanguage } from "../../platform/translation/interface_language.ts";

const WordLanguage = createContext(DEFAULT_LANGUAGE);

interface InLanguageProps {
  readonly code: string;
  readonly children: ComponentChildren;
}

/** Tells the words inside it what language they are in. */
export function InLanguage({ code, children }: InLanguageProps): VNode {
  return <WordLanguage.Provider value={code}>{children}</WordLanguage.Provider>;
}

export function useWordLanguage(): string {
  return useContext(WordLanguage);
}

/** A word as its tiles spell it. */
export function Word({ word }: { readonly word: string }): VNode {
  return <span class="word" lang={useWordLanguage()} translate={false}>{word}</span>;
}

/** Names the language of the words where it is not the interface's, as that would be a surprise. */
export function LanguageNote({ language }: { readonly language: string }): VNode | null {
  if (language === interfaceLanguage.value) return null;
  return <p class="hint centred">{t("Language of the words")}: {languageOf(language).name}</p>;
}
