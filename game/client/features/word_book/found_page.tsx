import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { languageOfWord } from "../../../formats/saves/word_book.ts";
import { fold, languageOf } from "../../../rules/language.ts";
import { t } from "../../platform/messages.ts";
import { Empty } from "../../ui/controls/empty.tsx";
import { TextField } from "../../ui/controls/fields.tsx";
import { pointsText } from "../../ui/wording.ts";
import { TileText } from "../../ui/words/tile_text.tsx";
import { WordChips } from "../../ui/words/word_chips.tsx";
import { wordBook } from "./store.ts";

/** More chips than this are slow to draw, and a search finds the rest. */
const MAX_SHOWN = 200;

export function FoundPage({ language, play }: { language: string; play: VNode }): VNode {
  const search = useSignal("");
  const found = wordBook.value.found.filter((entry) => languageOfWord(entry) === language);
  const [best] = found;
  if (!best) {
    return (
      <Empty
        picture="book"
        text={t("Every word that you make, in any game, is kept here.")}
        action={play}
      />
    );
  }
  const longest = found.reduce((a, b) => b.word.length > a.word.length ? b : a).word;
  const letters = t("{count, plural, one {# letter} other {# letters}}", { count: longest.length });
  const wanted = fold(languageOf(language), search.value.trim());
  const matches = found.filter(({ word }) => word.includes(wanted));
  const trophy = (label: string, word: string, note: string) => (
    <section aria-label={label}>
      <h2>{label}</h2>
      <TileText language={language} fitted text={word} />
      <p class="hint">{note}</p>
    </section>
  );
  return (
    <>
      <div class="trophies">
        {trophy(t("Best word"), best.word, pointsText(best.points))}
        {trophy(t("Longest word"), longest, letters)}
      </div>
      <div class="row">
        <h2>{t("{count, plural, one {# word} other {# words}} found", { count: found.length })}</h2>
        <TextField
          bare
          label={t("Search your words")}
          placeholder={t("Search")}
          autocapitalize="none"
          value={search.value}
          onChange={(text) => search.value = text}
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
