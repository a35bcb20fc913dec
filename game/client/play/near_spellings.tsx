import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Lexicon } from "../../rules/lexicon.ts";
import { t } from "../platform/messages.ts";
import { DefinedWord } from "../ui/defined_word.tsx";
import { useEvents } from "./hooks.ts";
import type { Run } from "./run.ts";

const MAX_REFUSED = 4;
const MAX_SUGGESTED = 3;

/** The non-words submitted since the last event of the type `since`. Call it where play is shown. */
export function useRefusals(run: Run, since?: string): readonly string[] {
  const refused = useRef(new Set<string>());
  useEvents(run, (event) => {
    if (event.type === since) refused.current.clear();
    const isNonWord = "refusal" in event && event.refusal === "not-a-word";
    if (isNonWord && "word" in event) refused.current.add(String(event.word));
  });
  return [...refused.current];
}

/** The words, familiar ones first, that `text` may have been meant for. */
export function nearSpellings({ clean }: Pick<Lexicon, "clean">, text: string): string[] {
  // Two edits turn a short word into almost any other.
  return clean.near(text, text.length > 4 ? 2 : 1, { limit: MAX_SUGGESTED });
}

interface NearSpellingsProps {
  readonly refused: readonly string[];
  readonly lexicon: Lexicon;
}

/** Each refused word, with the real ones that are spelt nearly like it. */
export function NearSpellings({ refused, lexicon }: NearSpellingsProps): VNode | null {
  const rows = refused.map((text) => ({ text, words: nearSpellings(lexicon, text) }))
    .filter(({ words }) => words.length > 0).slice(-MAX_REFUSED);
  if (rows.length === 0) return null;
  return (
    <section class="near-spellings">
      <h2>{t("Did you mean")}</h2>
      <ul aria-label={t("Near spellings")}>
        {rows.map(({ text, words }) => (
          <li key={text}>
            <s class="word" translate={false}>{text}</s> <span aria-hidden="true">→</span>
            {words.map((word) => <DefinedWord key={word} word={word} />)}
          </li>
        ))}
      </ul>
    </section>
  );
}
