import type { VNode } from "preact";

/** A word shown after play. */
export function DefinedWord({ word }: { readonly word: string }): VNode {
  return <span class="word">{word}</span>;
}
