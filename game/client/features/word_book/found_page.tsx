import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { languageOfWord } from "../../../formats/saves/word_book.ts";
import { fold, languageOf } from "../../../rules/language.ts";
import type { ScoredWord } from "../../../rules/rules.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Empty } from "../../ui/controls/empty.tsx";
import { pointsText } from "../../ui/wording.ts";
import { useWordLanguage } from "../../ui/words/in_language.tsx";
import { TileText } from "../../ui/words/tile_text.tsx";
import { WordChips } from "../../ui/words/word_chips.tsx";
import type { PageProps } from "./page.ts";
import { wordBook } from "./store.ts";

/** More chips than this are slow to draw, and a search finds the rest. */
const MAX_SHOWN = 200;

export function FoundPage({ language, onPlay }: PageProps): VNode {
  const search = useSignal("");
  const found = wordBook.value.found.filter((entry) => languageOfWord(entry) === language);
  const [best] = found;
  if (!best) {
    return (
      <Empty
        picture="book"
        text={t("Every word that you make, in any game, is kept here.")}
        action={<Button primary icon="play" onClick={onPlay}>{t("Play a game")}</Button>}
      />
    );
  }
  const longest = found.reduce((a, b) => b.word.length > a.word.length ? b : a);
  const matches = found.filter(({ word }) =>
    word.includes(fold(languageOf(language), search.value.trim()))
  );
  return (
    <>
      <div class="trophies">
        <Trophy label={t("Best word")} entry={best} note={pointsText(best.points)} />
        <Trophy
          label={t("Longest word")}
          entry={longest}
          note={t("{count, plural, one {# letter} other {# letters}}", {
            count: longest.word.length,
          })}
        />
      </div>
      <div class="row">
        <h2>{t("{count, plural, one {# word} other {# words}} found", { count: found.length })}</h2>
        <input
          type="text"
          aria-label={t("Search your words")}
          placeholder={t("Search")}
          autocapitalize="none"
          value={search.value}
          onInput={(event) => search.value = event.currentTarget.value}
        />
      </div>
      <WordChips label={t("Words found")} words={matches.slice(0, MAX_SHOWN)} />
      <p class="hint" role="status">
        {matches.length === 0 && t("None of your words has those letters.")}
        {matches.length > MAX_SHOWN &&
          t("These are the best {count, number}. Search for any other.", { count: MAX_SHOWN })}
      </p>
    </>
  );
}

interface TrophyProps {
  readonly label: string;
  readonly entry: ScoredWord;
  readonly note: string;
}

function Trophy({ label, entry: { word }, note }: TrophyProps): VNode {
  return (
    <section aria-label={label}>
      <h2>{label}</h2>
      <TileText language={useWordLanguage()} fitted text={word} />
      <p class="hint">{note}</p>
    </section>
  );
}
