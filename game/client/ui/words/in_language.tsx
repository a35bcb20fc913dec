import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { DEFAULT_LANGUAGE } from "../../../rules/language.ts";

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
