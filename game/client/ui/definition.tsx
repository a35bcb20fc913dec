import type { VNode } from "preact";
import { define } from "../platform/definitions.ts";
import { useLoaded } from "./use_loaded.ts";

/** What a word means, in a line or two. */
export function Definition({ word }: { readonly word: string }): VNode {
  const { status, value } = useLoaded(word, () => define(word));
  if (status === "loading") return <span class="definition">…</span>;
  if (status === "failed") return <span class="definition">The definition did not load.</span>;
  if (!value) return <span class="definition">We have no definition of this word.</span>;
  return (
    <span class="definition">
      <i>{value.partOfSpeech}{value.formOf && `, a form of ${value.formOf.toUpperCase()}`}:</i>{" "}
      {value.gloss}
    </span>
  );
}
