import type { VNode } from "preact";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/button.tsx";
import { WordChips } from "../../ui/word_chips.tsx";
import { wordBook } from "./store.ts";

export function MissedPage({ onPractise }: { onPractise(words: string[]): void }): VNode {
  const { missed } = wordBook.value;
  if (missed.length === 0) {
    return (
      <p class="empty">
        {t("After each level of Rain, the best words that went by are kept here.")}
      </p>
    );
  }
  return (
    <>
      <div class="row spread">
        <div>
          <h2>
            {t("{count, plural, one {# word} other {# words}} to practise", {
              count: missed.length,
            })}
          </h2>
          <p class="hint">{t("They were in the sky. Each leaves this page when you make it.")}</p>
        </div>
        <Button primary icon="list" onClick={() => onPractise(missed.map(({ word }) => word))}>
          {t("Make them a list")}
        </Button>
      </div>
      <WordChips label={t("Missed words")} words={missed} />
    </>
  );
}
