/** Playing on after a hand, for no score, until each of its common words is found. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { HUNTS, mergeHunts } from "../../../formats/saves/hunts.ts";
import type { Holding } from "../../../rules/hand/offers.ts";
import { shortageOf } from "../../../rules/hand/rack.ts";
import { scored } from "../../../rules/hand/score.ts";
import { fold } from "../../../rules/language.ts";
import { type Lexicon, refusalOf } from "../../../rules/lexicon.ts";
import { EFFECTS } from "../../platform/audio/effects.ts";
import { playEffect } from "../../platform/audio/mod.ts";
import { t } from "../../platform/messages.ts";
import { goBack } from "../../platform/navigation.ts";
import { Stored } from "../../platform/storage/stored.ts";
import { records } from "../../play/records/records.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { refusalText } from "../../ui/wording.ts";
import { InLanguage } from "../../ui/words/in_language.tsx";
import { TileText } from "../../ui/words/tile_text.tsx";
import { WordsByLength, wordsIn } from "./all_words.tsx";
import { shortageText } from "./wording.ts";

const hunts = new Stored(HUNTS);

function keyOf({ language, letters }: Holding): string {
  return `${language} ${[...letters].sort().join("")}`;
}

/** The words that were played in a hand, and those found in it since. */
export function foundIn(deal: Holding, played: readonly string[]): Set<string> {
  const hunt = hunts.value.find(({ hand }) => hand === keyOf(deal));
  return new Set([...played, ...hunt?.found ?? []]);
}

interface HuntProps {
  readonly deal: Holding;
  readonly lexicon: Lexicon;
  readonly played: readonly string[];
}

export function Hunt({ deal, lexicon, played }: HuntProps): VNode {
  const words = useMemo(() => wordsIn(deal, lexicon, "common"), [deal]);
  const text = useSignal("");
  const answer = useSignal("");
  const found = foundIn(deal, played);
  const count = words.filter((word) => found.has(word)).length;

  function submit(event: Event): void {
    event.preventDefault();
    const word = fold(lexicon.language, text.value.trim());
    text.value = "";
    if (word) answer.value = faultOf(word) ?? take(word);
  }
  function faultOf(word: string): string | undefined {
    const shortage = shortageOf(deal.letters, word);
    const refusal = refusalOf(lexicon, word, deal.shortest);
    if (shortage) return shortageText(shortage);
    if (refusal) return refusalText({ refusal, word, shortest: deal.shortest }, lexicon);
    if (found.has(word)) return t("You have found {word} already", { word: word.toUpperCase() });
  }
  function take(word: string): string {
    hunts.update((all) => mergeHunts([{ hand: keyOf(deal), found: [word] }], all));
    records.emit({ type: "scored", language: deal.language, words: [scored(word, deal)] });
    const isCommon = words.includes(word);
    playEffect(isCommon && count + 1 === words.length ? EFFECTS.levelWon : EFFECTS.star);
    const values = { word: word.toUpperCase() };
    return isCommon ? t("{word}: found!", values) : t("{word} is a rare word: a bonus!", values);
  }

  return (
    <Panel title={t("Find them all")} class="wide tall hand-hunt" onBack={goBack}>
      <form class="stack centred" onSubmit={submit}>
        <div class="row">
          {[...deal.letters].map((letter, index) => (
            <button
              key={index}
              type="button"
              class="bare"
              onClick={() => text.value += letter}
            >
              <TileText text={letter} language={deal.language} />
            </button>
          ))}
        </div>
        <div class="row">
          <input
            data-first-focus
            type="text"
            class="word"
            aria-label={t("Word")}
            autocomplete="off"
            autocorrect="off"
            spellcheck={false}
            maxLength={2 * deal.letters.length}
            value={text.value}
            onInput={(event) => text.value = event.currentTarget.value}
          />
          <Button
            icon="undo"
            label={t("Undo")}
            onClick={() => text.value = text.value.slice(0, -1)}
          />
          <button type="submit" class="button primary">{t("Submit")}</button>
        </div>
        <p role="status">
          <b>
            {count === words.length
              ? t("You found every common word!")
              : t("{count} of {total} found.", { count, total: words.length })}
          </b>{" "}
          {answer.value}
        </p>
      </form>
      <InLanguage code={deal.language}>
        <WordsByLength words={words} found={found} Unfound={Blank} />
      </InLanguage>
    </Panel>
  );
}

function Blank({ word }: { readonly word: string }): VNode {
  return <li class="blank" aria-label={t("not found yet")}>{"·".repeat(word.length)}</li>;
}
