import type { VNode } from "preact";
import { newId } from "../../platform/new_id.ts";
import { Button } from "../../ui/button.tsx";
import { toast } from "../../ui/toasts.tsx";
import { WordChips } from "../../ui/word_chips.tsx";
import { messageOf, plural } from "../../ui/wording.ts";
import { openLists } from "../lists/open.tsx";
import { ownLists, saveList } from "../lists/store.ts";
import { wordBook } from "./store.ts";

export function MissedPage(): VNode {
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
        <Button primary icon="list" onClick={() => practise(missed.map(({ word }) => word))}>
          Make them a list
        </Button>
      </div>
      <WordChips label="Missed words" words={missed} />
    </>
  );
}

async function practise(words: string[]): Promise<void> {
  const twin = ownLists.value.find((list) => "words" in list && list.words.join() === words.join());
  const day = new Date().toLocaleDateString("en-GB", { day: "numeric", month: "long" });
  try {
    saveList(twin ?? { id: newId(), name: `Missed words, ${day}`, words });
    await openLists();
  } catch (error) {
    toast(messageOf(error));
  }
}
