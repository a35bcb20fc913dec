/** What everyone made of the same letters, at a party or a table. */
import type { VNode } from "preact";
import type { Reveal } from "../../../formats/api/parties.ts";
import { isOffensive } from "../../../rules/decency.ts";
import { currentEdition, type Edition } from "../../../rules/lexicon.ts";
import { numberText, t } from "../../platform/messages.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import { loadEdition } from "../../platform/words/edition.ts";
import { Icon } from "../../ui/controls/icon.tsx";
import { DefinedWord } from "../../ui/words/defined_word.tsx";
import { InLanguage } from "../../ui/words/in_language.tsx";
import { hasTiles } from "./standings.tsx";

const HIDDEN_WORD = "•••";

/** On a device in family mode, the rude words that others scored are hidden. */
export async function fitToShow(reveal: Reveal): Promise<Reveal> {
  if (!preferences.value.family || reveal.runs.every(({ words }) => words.length === 0)) {
    return reveal;
  }
  return withoutRudeWords(reveal, await loadEdition(currentEdition(reveal.terms.language)));
}

export function withoutRudeWords(reveal: Reveal, edition: Edition): Reveal {
  const lists = { ...edition, accepted: edition.words, clean: edition.words.tier("clean") };
  const runs = reveal.runs.map((run) => ({
    ...run,
    words: run.words.map((found) =>
      isOffensive(lists, found.word) ? { ...found, word: HIDDEN_WORD } : found
    ),
  }));
  return { ...reveal, runs };
}

/** Each player's words, best first. Those that nobody else found stand out. */
export function FoundWords({ reveal: { runs, terms } }: { readonly reveal: Reveal }): VNode {
  const hasUnique = runs.some(({ words }) => words.some(({ isUnique }) => isUnique));
  return (
    <InLanguage code={terms.language}>
      <div class="columns found-words">
        {runs.map(({ id, name, score, bonus, words }) => (
          <section key={id}>
            <h2 class="row spread">
              <bdi translate={false}>{name}</bdi>
              <span>{numberText(score)}{bonus > 0 && ` + ${numberText(bonus)}`}</span>
            </h2>
            <ul class="chips" aria-label={name}>
              {words.toSorted((a, b) => b.points - a.points).map((found, index) => (
                <li key={index} class={found.isUnique ? "unique" : undefined}>
                  {hasTiles(found.word, terms.language)
                    ? <DefinedWord word={found.word} />
                    : <span translate={false}>{found.word}</span>}{" "}
                  <b>{found.points}{found.isUnique && bonus > 0 && " ×2"}</b>
                  {found.isUnique && (
                    <span role="img" aria-label={t("Nobody else found it")}>
                      <Icon name="star" />
                    </span>
                  )}
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
      {hasUnique && (
        <p class="hint centred">
          <Icon name="star" /> {t("Nobody else found it")}
        </p>
      )}
    </InLanguage>
  );
}
