import type { VNode } from "preact";
import { Button } from "../../ui/button.tsx";
import { WordChips } from "../../ui/word_chips.tsx";
import { plural } from "../../ui/wording.ts";
import { wordBook } from "./store.ts";

export function MissedPage({ onPractise }: { onPractise(words: string[]): void }): VNode {
  const { missed } = wordBook.value;
  if (missed.length === 0) {
    return (
      <p class="empty">After each level of Rain, the best words that went by are kept here.</p>
    );
  }
  return (
    <>
      <div class="row spread">
        <div>
          <h2>{plural(missed.length, "word")} to practise</h2>
          <p class="hint">They were in the sky. Each leaves this page when you make it.</p>
        </div>
        <Button primary icon="list" onClick={() => onPractise(missed.map(({ word }) => word))}>
          Make them a list
        </Button>
      </div>
      <WordChips label="Missed words" words={missed} />
    </>
  );
}
