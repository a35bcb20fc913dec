import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { isOffensive, readsRude } from "../../../rules/decency.ts";
import type { Lexicon } from "../../../rules/lexicon.ts";
import type { Rain } from "../../../rules/rain/state.ts";
import { t } from "../../platform/messages.ts";
import { loadSearches } from "../../platform/words/searches.ts";
import type { RunProps } from "../../play/game_view.ts";
import { useEvents } from "../../play/hooks.ts";
import type { Run } from "../../play/run.ts";
import { useLoaded } from "../../ui/use_loaded.ts";
import { DefinedWord } from "../../ui/words/defined_word.tsx";

const MAX_REFUSED = 4;
const MAX_SUGGESTED = 3;

/** The non-words submitted in this level. Call it where play is shown. */
export function useRefusals(run: Run<Rain>): readonly string[] {
  const refused = useRef(new Set<string>());
  useEvents(run, (event) => {
    if (event.type === "level-opened") refused.current.clear();
    if (event.type === "refused" && event.refusal === "not-a-word") refused.current.add(event.word);
  });
  return [...refused.current];
}

/** The last of `texts` that have suggestions. With no text, nothing is fetched. */
async function suggestionsFor(
  texts: readonly string[],
  { language, clean }: Lexicon,
): Promise<{ text: string; words: string[] }[]> {
  if (texts.length === 0) return [];
  const { suggest } = await loadSearches(language.code);
  // The run may be in an older edition than these words.
  const wordsFor = (text: string) => suggest(text).filter(clean.has).slice(0, MAX_SUGGESTED);
  return texts.map((text) => ({ text, words: wordsFor(text) }))
    .filter(({ words }) => words.length > 0).slice(-MAX_REFUSED);
}

export interface ResultProps extends RunProps<Rain> {
  /** The non-words that were submitted. */
  readonly refused: readonly string[];
}

/** Each refused word, with the real ones that it may have been meant for. */
export function NearSpellings({ run, refused }: ResultProps): VNode | null {
  const { lexicon } = run.session.context;
  const texts = refused.filter((text) => !isOffensive(lexicon, text));
  const { value: rows = [] } = useLoaded(texts.join(), () => suggestionsFor(texts, lexicon));
  if (rows.length === 0) return null;
  return (
    <section class="near-spellings">
      <h2>{t("Did you mean")}</h2>
      <ul aria-label={t("Near spellings")}>
        {rows.map(({ text, words }) => (
          <li key={text}>
            <s class="word" translate={false}>{readsRude(lexicon, text) ? "…" : text}</s>{" "}
            <span aria-hidden="true">→</span>
            {words.map((word) => <DefinedWord key={word} word={word} />)}
          </li>
        ))}
      </ul>
    </section>
  );
}
